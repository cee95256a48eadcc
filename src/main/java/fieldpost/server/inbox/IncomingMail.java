package fieldpost.server.inbox;

import fieldpost.engine.wording.Words;
import fieldpost.server.mail.ReplyToken;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.token.Sha512DigestUtils;

/**
 * A mail as it was read.
 *
 * @param tokens those in the addresses to which it was sent; for a bounce, any that it mentions
 * @param messageId empty if it has none that is fit to repeat
 * @param fault why its text could not be read, for its writer; for a bounce, the reason; else empty
 * @param returned for a bounce, whatever in it might be a letter's id or unsubscribe key
 */
record IncomingMail(
        MailOrigin origin,
        List<ReplyToken> tokens,
        String messageId,
        @Nullable Instant date,
        String sender,
        String subject,
        MailParts parts,
        Words fault,
        List<UUID> returned) {

    IncomingMail unreadable(Words why) {
        return new IncomingMail(origin, tokens, messageId, date, sender, subject, parts, why, returned);
    }

    /** The same for every copy of the mail, in whatever folder. */
    String fingerprint() {
        return Sha512DigestUtils.shaHex(String.join(
                "\n",
                tokens.stream().limit(1).map(ReplyToken::hash).collect(Collectors.joining()),
                messageId,
                String.valueOf(date),
                subject,
                String.join("\n", parts.texts())));
    }
}
