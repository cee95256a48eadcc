package fieldpost.server.account;

import fieldpost.server.FieldpostProperties;
import fieldpost.server.mail.OutboxService;
import java.util.Optional;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** The person named in the server's settings, who is its first referee. */
@Component
public final class Administrator {
    private static final int SHORTEST_TOKEN = 16;

    private final EmailAddress address;
    private final SecretToken apiToken;
    private final AccountService accounts;
    private final SignInLinkService links;
    private final SiteAddress site;

    Administrator(
            FieldpostProperties settings,
            AccountService accounts,
            SignInLinkService links,
            SiteAddress site,
            OutboxService outbox) {
        String email = settings.adminEmail();
        String apiToken = settings.adminToken();
        if (outbox.sendsMail() && email.equals(FieldpostProperties.NO_ADMIN_EMAIL)) {
            throw new IllegalArgumentException("FIELDPOST_ADMIN_EMAIL must be set when SPRING_MAIL_HOST is, since"
                    + " sign-in links and the referee's letters go to it. Give your own address.");
        }
        if (!apiToken.isEmpty() && apiToken.length() < SHORTEST_TOKEN) {
            throw new IllegalArgumentException(
                    "FIELDPOST_ADMIN_TOKEN could be guessed. Give it at least " + SHORTEST_TOKEN + " characters.");
        }
        this.address = EmailAddress.parse(email)
                .orElseThrow(
                        () -> new IllegalArgumentException("FIELDPOST_ADMIN_EMAIL: " + EmailAddress.complaint(email)));
        this.apiToken = new SecretToken(apiToken);
        this.accounts = accounts;
        this.links = links;
        this.site = site;
    }

    /** An invitation to his address does not count: any referee can send one, and may be able to read it. */
    public boolean is(Visitor visitor) {
        return visitor.account() != null && visitor.email().equals(address.text());
    }

    public EmailAddress address() {
        return address;
    }

    /** Games that were begun before the settings named an administrator are his. */
    @EventListener(ApplicationStartedEvent.class)
    void inherit() {
        accounts.merge(new EmailAddress(FieldpostProperties.NO_ADMIN_EMAIL), address);
    }

    /** On the console and not in the log, which may be kept and shipped. */
    @EventListener(ApplicationReadyEvent.class)
    void printSignInLink() {
        System.out.printf(
                "%nFieldpost is ready at %s%nSign in as the first referee, %s, within the hour:%n%n    %s%n%n",
                site.url("/"), address.text(), links.signIn(accounts.appointReferee(address), "/"));
    }

    /** Hashes are compared, so the time that it takes says nothing of the token. */
    Optional<Visitor> bearerOf(SecretToken shown) {
        return !apiToken.text().isEmpty() && shown.hash().equals(apiToken.hash())
                ? Optional.of(Visitor.of(accounts.appointReferee(address)))
                : Optional.empty();
    }
}
