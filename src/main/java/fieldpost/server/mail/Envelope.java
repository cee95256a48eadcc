package fieldpost.server.mail;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a letter goes, and what it is filed under.
 *
 * @param topic what it is about; whoever runs the topic may list its mail. Private mail has none.
 * @param pass the right by which the recipient gets it; it is withdrawn, if still unsent, when that right ends
 * @param occasion by which it can be recalled while unsent; empty if it never is
 * @param token for its {@code Reply-To}
 * @param inReplyTo null unless the recipient asked for it; then the {@code Message-ID} of his mail, or empty
 */
public record Envelope(
        String recipient,
        @Nullable UUID topic,
        @Nullable UUID pass,
        String occasion,
        @Nullable ReplyToken token,
        @Nullable String inReplyTo) {

    public Envelope(String recipient, @Nullable UUID topic, @Nullable UUID pass) {
        this(recipient, topic, pass, "", null, null);
    }

    public Envelope on(String occasion) {
        return new Envelope(recipient, topic, pass, occasion, token, inReplyTo);
    }

    public Envelope answerableBy(ReplyToken token) {
        return new Envelope(recipient, topic, pass, occasion, token, inReplyTo);
    }

    /** An answer goes even to someone who has unsubscribed. */
    public Envelope answering(String messageId) {
        return new Envelope(recipient, topic, pass, occasion, token, messageId);
    }
}
