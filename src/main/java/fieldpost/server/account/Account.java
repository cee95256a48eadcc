package fieldpost.server.account;

import fieldpost.engine.wording.Language;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.ZoneId;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A person, known by an e-mail address. */
@Entity
public class Account {
    @Id
    private UUID id;

    private String email;
    private boolean mayReferee;

    private @Nullable String zone;

    @Enumerated(EnumType.STRING)
    private @Nullable Language language;

    protected Account() {}

    public UUID id() {
        return id;
    }

    public String email() {
        return email;
    }

    boolean mayReferee() {
        return mayReferee;
    }

    void appointReferee() {
        mayReferee = true;
    }

    void dismissReferee() {
        mayReferee = false;
    }

    /** Empty until his browser has told it, or he has chosen one. */
    public Optional<ZoneId> zone() {
        return Optional.ofNullable(zone).map(ZoneId::of);
    }

    void moveTo(ZoneId home) {
        zone = home.getId();
    }

    /** Empty until his browser has told it, or he has chosen one. */
    public Optional<Language> knownLanguage() {
        return Optional.ofNullable(language);
    }

    public Language language() {
        return knownLanguage().orElse(Language.ENGLISH);
    }

    void readIn(Language chosen) {
        language = chosen;
    }
}
