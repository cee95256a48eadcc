package fieldpost.server.account;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Lets an API request act as the owner of the token that it shows. */
final class BearerTokenFilter extends OncePerRequestFilter {
    private static final String SCHEME = "Bearer ";

    private final Administrator administrator;
    private final ApiTokenService tokens;

    BearerTokenFilter(Administrator administrator, ApiTokenService tokens) {
        this.tokens = tokens;
        this.administrator = administrator;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null && StringUtils.startsWithIgnoreCase(header, SCHEME)) {
            var shown = new SecretToken(header.substring(SCHEME.length()).strip());
            administrator
                    .bearerOf(shown)
                    .or(() -> tokens.bearerOf(shown))
                    .ifPresent(
                            owner -> SecurityContextHolder.setContext(new SecurityContextImpl(owner.authentication())));
        }
        chain.doFilter(request, response);
    }
}
