package fieldpost.server.account;

import fieldpost.engine.wording.Language;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Collections;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.LocaleResolver;

/** Gives a page its language: the reader's, but English where only referees, authors and programs go. */
@Component("localeResolver")
final class ReadersLocaleResolver implements LocaleResolver {
    private static final Predicate<String> ENGLISH_ONLY = Pattern.compile(
                    "/(api|admin|campaigns|scenarios(?!/[^/]+/solo)|games/new|games/[^/]+/(desk|debriefing))(/.*)?")
            .asMatchPredicate();

    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        Object failed = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI);
        String path = failed == null ? request.getRequestURI() : failed.toString();
        Language language = ENGLISH_ONLY.test(path) ? Language.ENGLISH : browsers(request);
        // Without a country, which would change how English abbreviates months and zones.
        return Locale.forLanguageTag(language.code());
    }

    @Override
    public void setLocale(HttpServletRequest request, @Nullable HttpServletResponse response, @Nullable Locale locale) {
        throw new UnsupportedOperationException("A reader chooses his language in his account.");
    }

    /** Without the header, the servlet container would give the machine's own locale. */
    private static Language browsers(HttpServletRequest request) {
        return request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? Language.ENGLISH
                : Collections.list(request.getLocales()).stream()
                        .flatMap(locale -> Language.coded(locale.getLanguage()).stream())
                        .findFirst()
                        .orElse(Language.ENGLISH);
    }
}
