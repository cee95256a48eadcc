package fieldpost.outbox;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a letter goes, and what it is filed under.
 *
 * @param topic what it is about; whoever runs the topic may list its mail. Private mail has none.
 * @param pass the right by which the recipient gets it; it is withdrawn, if still unsent, when that right ends
 * @param occasion by which it can be recalled while unsent; empty if it never is
 */
public record Envelope(
        String recipient, @Nullable UUID topic, @Nullable UUID pass, String occasion) {
    public Envelope(String recipient, @Nullable UUID topic, @Nullable UUID pass) {
        this(recipient, topic, pass, "");
    }

    public Envelope on(String occasion) {
        return new Envelope(recipient, topic, pass, occasion);
    }
}
