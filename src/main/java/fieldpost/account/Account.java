package fieldpost.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** A person, known by an e-mail address. */
@Entity
public class Account {
    @Id
    private UUID id;

    private String email;
    private boolean mayReferee;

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
}
