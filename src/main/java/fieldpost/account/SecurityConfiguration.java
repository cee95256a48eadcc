package fieldpost.account;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.session.autoconfigure.DefaultCookieSerializerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.session.jdbc.PostgreSqlJdbcIndexedSessionRepositoryCustomizer;

/** Says who a request comes from. What that person may do in a game is for the game to say. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'self'; "
            + "form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    /** The API reads no cookie, so no other site can make a browser call it. */
    @Bean
    @Order(1)
    SecurityFilterChain api(HttpSecurity http, Administrator administrator) {
        return http.securityMatcher("/api/**")
                .authorizeHttpRequests(requests -> requests.requestMatchers("/api/openapi.json")
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .addFilterBefore(new BearerTokenFilter(administrator), AnonymousAuthenticationFilter.class)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .csrf(AbstractHttpConfigurer::disable)
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint((request, response, cause) -> askForToken(response)))
                .build();
    }

    /** The CSRF token lives in a cookie, so that a stranger's visit stores nothing on the server. */
    @Bean
    @Order(2)
    SecurityFilterChain pages(HttpSecurity http, Site site, @Value("${spring.session.timeout}") Duration sessionLife) {
        var csrfTokens = new CookieCsrfTokenRepository();
        csrfTokens.setCookieCustomizer(
                cookie -> cookie.secure(site.isSecure()).sameSite("Lax").maxAge(sessionLife));
        return http.authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/sign-in/**", "/actuator/health", "/*.css", "/*.svg", "/js/**", "/webjars/**")
                        .permitAll()
                        .anyRequest()
                        .authenticated())
                .csrf(csrf -> csrf.csrfTokenRepository(csrfTokens))
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(logout -> logout.logoutUrl("/sign-out").logoutSuccessUrl("/sign-in"))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.NO_REFERRER))
                        .frameOptions(frames -> frames.sameOrigin()))
                .exceptionHandling(errors ->
                        errors.authenticationEntryPoint((request, response, cause) -> askToSignIn(request, response)))
                .build();
    }

    /** Behind a proxy that ends TLS, the request itself looks like plain HTTP. */
    @Bean
    DefaultCookieSerializerCustomizer secureSessionCookie(Site site) {
        return cookie -> cookie.setUseSecureCookie(site.isSecure());
    }

    /** Without this, two requests of one session that race to store the same attribute end in an error. */
    @Bean
    PostgreSqlJdbcIndexedSessionRepositoryCustomizer upsertSessionAttributes() {
        return new PostgreSqlJdbcIndexedSessionRepositoryCustomizer();
    }

    private static void askForToken(HttpServletResponse response) throws IOException {
        response.setStatus(HttpServletResponse.SC_UNAUTHORIZED);
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        response.getWriter().write("""
                {"title": "Unauthorized", "status": 401, "detail": "Send a valid token as Authorization: Bearer TOKEN."}
                """);
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String page = request.getRequestURI();
        boolean worthReturning = request.getMethod().equals("GET") && !page.equals("/");
        response.sendRedirect(
                "/sign-in" + (worthReturning ? "?next=" + URLEncoder.encode(page, StandardCharsets.UTF_8) : ""));
    }
}
