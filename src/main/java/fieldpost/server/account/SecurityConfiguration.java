package fieldpost.server.account;

import static java.util.Objects.requireNonNull;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import org.springframework.boot.session.autoconfigure.DefaultCookieSerializerCustomizer;
import org.springframework.boot.session.autoconfigure.SessionProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.access.AccessDeniedException;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authorization.AuthorizationDecision;
import org.springframework.security.authorization.AuthorizationManager;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.access.intercept.RequestAuthorizationContext;
import org.springframework.security.web.authentication.AnonymousAuthenticationFilter;
import org.springframework.security.web.authentication.preauth.RequestHeaderAuthenticationFilter;
import org.springframework.security.web.context.RequestAttributeSecurityContextRepository;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfException;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;
import org.springframework.session.jdbc.PostgreSqlJdbcIndexedSessionRepositoryCustomizer;
import tools.jackson.databind.json.JsonMapper;

/** Says who a request comes from. What that person may do in a game is for the game to say. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    private static final String ADMINISTRATOR_ONLY = "This is for the administrator of the server.";
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'self'; "
            + "form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

    record Problem(String title, int status, String detail) {}

    /** The API reads no cookie, so no other site can make a browser call it. */
    @Bean
    @Order(1)
    SecurityFilterChain api(HttpSecurity http, Administrator administrator, ApiTokenRepository tokens) {
        return http.securityMatcher("/api/**", "/actuator/**")
                .authorizeHttpRequests(requests -> requests.requestMatchers("/api/openapi.json", "/actuator/health")
                        .permitAll()
                        .requestMatchers("/api/admin/**", "/actuator/**")
                        .access(only(administrator))
                        .anyRequest()
                        .authenticated())
                .addFilterBefore(bearerTokens(administrator, tokens), AnonymousAuthenticationFilter.class)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .csrf(AbstractHttpConfigurer::disable)
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY)))
                .exceptionHandling(
                        errors -> errors.authenticationEntryPoint((request, response, cause) -> askForToken(response))
                                .accessDeniedHandler((request, response, cause) ->
                                        refuseCall(response, HttpStatus.FORBIDDEN, ADMINISTRATOR_ONLY)))
                .build();
    }

    /** The CSRF token lives in a cookie, so that a stranger's visit stores nothing on the server. */
    @Bean
    @Order(2)
    SecurityFilterChain pages(
            HttpSecurity http, SiteAddress site, Administrator administrator, SessionProperties session) {
        var csrfTokens = new CookieCsrfTokenRepository();
        csrfTokens.setCookieCustomizer(
                cookie -> cookie.secure(site.isSecure()).sameSite("Lax").maxAge(requireNonNull(session.getTimeout())));
        return http.authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers("/sign-in/**", "/unsubscribe/*", "/*.css", "/*.svg", "/js/**", "/webjars/**")
                        .permitAll()
                        .requestMatchers("/admin/**")
                        .access(only(administrator))
                        .anyRequest()
                        .authenticated())
                .csrf(csrf -> csrf.csrfTokenRepository(csrfTokens).ignoringRequestMatchers("/unsubscribe/*"))
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(logout -> logout.logoutUrl("/sign-out").logoutSuccessUrl("/sign-in"))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(CONTENT_POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.NO_REFERRER))
                        .frameOptions(frames -> frames.sameOrigin()))
                .exceptionHandling(errors -> errors.authenticationEntryPoint(
                                (request, response, cause) -> askToSignIn(request, response))
                        .accessDeniedHandler(SecurityConfiguration::refusePage))
                .build();
    }

    /** Behind a proxy that ends TLS, the request itself looks like plain HTTP. */
    @Bean
    DefaultCookieSerializerCustomizer secureSessionCookie(SiteAddress site) {
        return cookie -> cookie.setUseSecureCookie(site.isSecure());
    }

    /** Without this, two requests of one session that race to store the same attribute end in an error. */
    @Bean
    PostgreSqlJdbcIndexedSessionRepositoryCustomizer upsertSessionAttributes() {
        return new PostgreSqlJdbcIndexedSessionRepositoryCustomizer();
    }

    /** Spring's filter for OAuth would refuse an administrator's token that holds a sign such as "!". */
    private static RequestHeaderAuthenticationFilter bearerTokens(
            Administrator administrator, ApiTokenRepository tokens) {
        var filter = new RequestHeaderAuthenticationFilter();
        filter.setPrincipalRequestHeader(HttpHeaders.AUTHORIZATION);
        filter.setExceptionIfHeaderMissing(false);
        filter.setSecurityContextRepository(new RequestAttributeSecurityContextRepository());
        filter.setAuthenticationManager(header -> SecretToken.ofBearer(header.getName())
                .flatMap(shown -> administrator.bearerOf(shown).or(() -> tokens.bearerOf(shown)))
                .orElseThrow(() -> new BadCredentialsException("Unknown token"))
                .authentication());
        return filter;
    }

    private static AuthorizationManager<RequestAuthorizationContext> only(Administrator administrator) {
        return (user, request) -> new AuthorizationDecision(user.get() != null
                && user.get().getPrincipal() instanceof Visitor visitor
                && administrator.is(visitor));
    }

    private static void refusePage(
            HttpServletRequest request, HttpServletResponse response, AccessDeniedException cause) throws IOException {
        if (!(cause instanceof CsrfException)) {
            request.setAttribute("problem", ADMINISTRATOR_ONLY);
        }
        response.sendError(HttpServletResponse.SC_FORBIDDEN);
    }

    private static void askForToken(HttpServletResponse response) throws IOException {
        response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        refuseCall(response, HttpStatus.UNAUTHORIZED, "Send a valid token as Authorization: Bearer TOKEN.");
    }

    /** Filters run outside Spring MVC, which writes all other problem details. */
    private static void refuseCall(HttpServletResponse response, HttpStatus status, String detail) throws IOException {
        response.setStatus(status.value());
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        JsonMapper.shared()
                .writeValue(response.getOutputStream(), new Problem(status.getReasonPhrase(), status.value(), detail));
    }

    private static void askToSignIn(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String page = request.getRequestURI();
        boolean worthReturning = request.getMethod().equals("GET") && !page.equals("/");
        response.sendRedirect(
                "/sign-in" + (worthReturning ? "?next=" + URLEncoder.encode(page, StandardCharsets.UTF_8) : ""));
    }
}
