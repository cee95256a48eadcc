package fieldpost.server.account;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Nobody signs up: an account comes to be when its address is invited. */
@Service
@Transactional
public class AccountService {
    private final AccountRepository accounts;

    AccountService(AccountRepository accounts) {
        this.accounts = accounts;
    }

    public Account of(EmailAddress address) {
        accounts.insertIfNew(address.text());
        return accounts.findByEmail(address.text()).orElseThrow();
    }

    public Account appointReferee(EmailAddress address) {
        Account account = of(address);
        account.appointReferee();
        return account;
    }

    /** Hands all that a referee has to another address.  */
    void merge(EmailAddress former, EmailAddress heir) {
        if (!former.equals(heir)) {
            referee(former).ifPresent(account -> {
                accounts.handOver(account.id(), appointReferee(heir).id());
                account.dismissReferee();
            });
        }
    }

    /** He keeps the games that he has, and can start no more. */
    public void dismissReferee(EmailAddress address) {
        accounts.findByEmail(address.text()).ifPresent(Account::dismissReferee);
    }

    public List<Account> referees() {
        return accounts.findByMayRefereeTrueOrderByEmail();
    }

    /** None for a browser that has only followed invitations. */
    public Optional<Account> signedIn(Visitor visitor) {
        return Optional.ofNullable(visitor.account()).flatMap(accounts::findById);
    }

    /** Puts what one person does in single file, until the caller's transaction ends. */
    public void lock(Account account) {
        accounts.findLockedByEmail(account.email());
    }

    public Optional<Account> referee(EmailAddress address) {
        return accounts.findByEmail(address.text()).filter(Account::mayReferee);
    }

    /** The visitor's account, if it may start games. */
    public Optional<Account> referee(Visitor visitor) {
        return signedIn(visitor).filter(Account::mayReferee);
    }
}
