package fieldpost.server.mail;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How one letter's delivery stands, without what it says. */
public record Delivery(
        UUID id,
        String recipient,
        String subject,
        State state,
        Instant queuedAt,
        Instant dueAt,
        int failures,
        @Nullable String lastError,
        boolean unsubscribed,
        boolean noted) {

    public enum State {
        WAITING,
        SENT,
        /** Written while no mail server was set. It is read on the outbox page. */
        KEPT,
        /** Turned away for good by the mail server. It is tried again only when the referee says so. */
        REFUSED,
        /** Sent, and returned by a mail server farther on. */
        BOUNCED,
        /** Never sent, since its recipient has unsubscribed. */
        UNWANTED
    }

    public boolean failing() {
        return state == State.WAITING && failures > 0;
    }

    public boolean kept() {
        return state == State.KEPT;
    }

    public boolean bounced() {
        return state == State.BOUNCED;
    }

    public boolean refused() {
        return state == State.REFUSED;
    }

    boolean wentAstray() {
        return failing() || refused() || bounced();
    }

    /** Whether it tells of a refusal, a bounce or an unsubscription that nobody has yet looked at. */
    public boolean isNews() {
        return (refused() || bounced() || unsubscribed) && !noted;
    }
}
