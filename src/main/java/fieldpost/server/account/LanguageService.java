package fieldpost.server.account;

import fieldpost.engine.wording.Language;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The language in which each person reads. A guest has his own too, as he has a time zone. */
@Service
@Transactional
public class LanguageService {

    private final AccountRepository accounts;

    LanguageService(AccountRepository accounts) {
        this.accounts = accounts;
    }

    public Optional<Language> of(Visitor visitor) {
        return accounts.of(visitor).flatMap(Account::knownLanguage);
    }

    void choose(Visitor visitor, Language language) {
        accounts.of(visitor).ifPresent(account -> account.readIn(language));
    }

    /** What a browser asks for never overrules a language that is known. */
    void suggest(Visitor visitor, HttpServletRequest request) {
        if (of(visitor).isEmpty()) {
            askedFor(request).ifPresent(language -> choose(visitor, language));
        }
    }

    /** Without the header, the servlet container would give the machine's own locale. */
    static Optional<Language> askedFor(HttpServletRequest request) {
        return request.getHeader(HttpHeaders.ACCEPT_LANGUAGE) == null
                ? Optional.empty()
                : Collections.list(request.getLocales()).stream()
                        .flatMap(locale -> Language.coded(locale.getLanguage()).stream())
                        .findFirst();
    }
}
