package fieldpost.inbox;

import fieldpost.outbox.ReplyToken;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A mail as it was read.
 *
 * @param tokens those in the addresses to which it was sent
 * @param messageId empty if it has none that is fit to repeat
 * @param text what its writer typed, without quotes and signature; for a bounce, the reason
 * @param quotes whether quoted text was left out
 * @param fault why its text could not be read, for its writer; else empty
 * @param returned for a bounce, the letters of ours that it mentions
 */
record Incoming(
        Origin origin,
        List<ReplyToken> tokens,
        String messageId,
        @Nullable Instant date,
        String subject,
        String text,
        boolean quotes,
        String fault,
        List<UUID> returned) {}
