package fieldpost.server.account;

import fieldpost.engine.wording.Language;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.LocaleResolver;

/** Gives a page its language: the reader's, but English where only referees, authors and programs go. */
@Component("localeResolver")
final class ReadersLocaleResolver implements LocaleResolver {
    private static final Predicate<String> ENGLISH_ONLY = Pattern.compile(
                    "/(api|admin|campaigns|scenarios(?!/[^/]+/solo)|games/new|games/[^/]+/(desk|debriefing))(/.*)?")
            .asMatchPredicate();

    private static final String FOUND = ReadersLocaleResolver.class.getName();

    private final LanguageService languages;

    ReadersLocaleResolver(LanguageService languages) {
        this.languages = languages;
    }

    @Override
    public Locale resolveLocale(HttpServletRequest request) {
        Object failed = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI);
        String path = failed == null ? request.getRequestURI() : failed.toString();
        Language language = ENGLISH_ONLY.test(path) ? Language.ENGLISH : readers(request, failed == null);
        // Without a country, which would change how English abbreviates months and zones.
        return Locale.forLanguageTag(language.code());
    }

    @Override
    public void setLocale(HttpServletRequest request, @Nullable HttpServletResponse response, @Nullable Locale locale) {
        throw new UnsupportedOperationException("A reader chooses his language in his account.");
    }

    /** His account is read once for a request, and not for an error's page, since the database may be the cause. */
    private Language readers(HttpServletRequest request, boolean mayAsk) {
        if (request.getAttribute(FOUND) instanceof Language found) {
            return found;
        }
        Authentication shown = SecurityContextHolder.getContext().getAuthentication();
        Optional<Language> chosen = mayAsk && shown != null && shown.getPrincipal() instanceof Visitor visitor
                ? languages.of(visitor)
                : Optional.empty();
        Language language = chosen.or(() -> LanguageService.askedFor(request)).orElse(Language.ENGLISH);
        request.setAttribute(FOUND, language);
        return language;
    }
}
