package fieldpost.server.account;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A link that works once. Its row outlives it, so that a dead link can offer a new one. */
@Entity
@Table(name = "link")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class SignInLink {
    private static final Duration SIGN_IN_LIFE = Duration.ofHours(1);
    private static final Duration INVITATION_LIFE = Duration.ofDays(14);

    @Id
    private String tokenHash;

    @ManyToOne(optional = false)
    private Account account;

    private String destination;
    private @Nullable UUID pass;
    private @Nullable UUID topic;
    private Instant issuedAt;
    private Instant expiresAt;
    private @Nullable Instant usedAt;

    protected SignInLink() {}

    /** A link that signs in. */
    SignInLink(SecretToken token, Account account, String destination, Instant now) {
        this.tokenHash = token.hash();
        this.account = account;
        this.destination = destination;
        this.issuedAt = now;
        this.expiresAt = now.plus(SIGN_IN_LIFE);
    }

    SignInLink(SecretToken token, Invitation invitation, Instant now) {
        this(token, invitation.guest(), invitation.destination(), now);
        this.pass = invitation.pass();
        this.topic = invitation.topic();
        this.expiresAt = now.plus(INVITATION_LIFE);
    }

    boolean worksAt(Instant now) {
        return usedAt == null && now.isBefore(expiresAt);
    }

    Visitor use(Visitor visitor, Instant now) {
        usedAt = now;
        return pass == null ? visitor.signedInAs(account) : visitor.withPass(pass, account);
    }

    Optional<Invitation> invitation() {
        return pass == null || topic == null
                ? Optional.empty()
                : Optional.of(new Invitation(account, pass, topic, destination));
    }

    Account account() {
        return account;
    }

    String destination() {
        return destination;
    }
}
