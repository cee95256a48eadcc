package fieldpost.server.account;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.server.mail.Envelope;
import fieldpost.server.mail.LetterTemplates;
import fieldpost.server.mail.OutboxService;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Issues and redeems links. Spring Security's own one-time tokens would not do: they are stored as they are, stand
 * for a whole account, and are forgotten once used.
 */
@Service
@Transactional
public class SignInLinkService {
    static final int MOST_IN_A_WINDOW = 5;
    static final Duration WINDOW = Duration.ofMinutes(15);

    private final SignInLinkRepository links;
    private final AccountRepository accounts;
    private final OutboxService outbox;
    private final LetterTemplates letterTemplates;
    private final SiteAddress site;
    private final Clock clock;

    SignInLinkService(
            SignInLinkRepository links,
            AccountRepository accounts,
            OutboxService outbox,
            LetterTemplates letterTemplates,
            SiteAddress site,
            Clock clock) {
        this.links = links;
        this.accounts = accounts;
        this.outbox = outbox;
        this.letterTemplates = letterTemplates;
        this.site = site;
        this.clock = clock;
    }

    /** Returns the link, for the caller to put in his letter. */
    public String invite(Invitation invitation) {
        SecretToken token = SecretToken.random();
        links.save(new SignInLink(token, invitation, clock.instant()));
        return url(token);
    }

    /** Ends every link that carries the pass, and withdraws its unsent mail. */
    public void revoke(UUID pass) {
        links.deleteByPass(pass);
        outbox.withdraw(pass);
    }

    String signIn(Account account, String destination) {
        SecretToken token = SecretToken.random();
        links.save(new SignInLink(token, account, destination, clock.instant()));
        return url(token);
    }

    /** Says nothing of what it did, so that nobody learns who has an account. */
    void sendSignIn(EmailAddress address, String destination) {
        accounts.findLockedByEmail(address.text())
                .filter(account -> withinLimit(account, null))
                .ifPresent(account -> deliver(account, signIn(account, destination)));
    }

    /** Sends a link like this one to the address that this one went to. */
    void renew(SecretToken token) {
        links.findLockedByTokenHash(token.hash())
                .ifPresent(link -> link.invitation()
                        .ifPresentOrElse(
                                this::inviteAgain,
                                () -> sendSignIn(new EmailAddress(link.account().email()), link.destination())));
    }

    Optional<SignInLink> find(SecretToken token) {
        return links.findByTokenHash(token.hash());
    }

    Optional<Arrival> use(SecretToken token, Visitor visitor) {
        return links.findLockedByTokenHash(token.hash())
                .filter(link -> link.worksAt(clock.instant()))
                .map(link -> new Arrival(link.use(visitor, clock.instant()), link.destination()));
    }

    record Arrival(Visitor visitor, String destination) {}

    private void deliver(Account account, String link) {
        if (outbox.sendsMail()) {
            outbox.post(
                    new Envelope(account.email(), null, null),
                    letterTemplates.write("sign-in", account.language(), say("sign-in.subject"), Map.of("link", link)));
        } else {
            // No page may show a link to a whole account; whoever reads the console holds the database anyway.
            System.out.printf("%nSign in as %s:%n%n    %s%n%n", account.email(), link);
        }
    }

    private void inviteAgain(Invitation invitation) {
        if (withinLimit(invitation.guest(), invitation.pass())) {
            outbox.post(
                    new Envelope(invitation.guest().email(), invitation.topic(), invitation.pass()).answering(""),
                    letterTemplates.write(
                            "new-link",
                            invitation.guest().language(),
                            say("new-link.subject"),
                            Map.of("link", invite(invitation))));
        }
    }

    /** Counted in the database, so that the limit holds across restarts and servers. */
    private boolean withinLimit(Account account, @Nullable UUID pass) {
        var since = clock.instant().minus(WINDOW);
        return links.countByAccountAndPassAndIssuedAtAfter(account, pass, since) < MOST_IN_A_WINDOW;
    }

    private String url(SecretToken token) {
        return site.url("/sign-in/" + token.text());
    }
}
