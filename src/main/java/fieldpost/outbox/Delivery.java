package fieldpost.outbox;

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
        /** Written while no mail server was set. It is read on the outbox page, and never sent. */
        KEPT,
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

    /** Whether it tells of a bounce or an unsubscription that nobody has yet looked at. */
    public boolean isNews() {
        return (bounced() || unsubscribed) && !noted;
    }
}
