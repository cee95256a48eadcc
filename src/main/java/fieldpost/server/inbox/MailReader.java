package fieldpost.server.inbox;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.mail.ReplyToken;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.MailDateFormat;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.util.SharedByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.text.ParsePosition;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads any bytes as a mail. It never throws: what cannot be read becomes a message for the writer. */
final class MailReader {
    static final int LARGEST = 10 * 1024 * 1024;
    static final Words TOO_LARGE = say("refused.too-large");
    static final Words TOO_INTRICATE = say("refused.too-intricate");
    private static final Words DAMAGED = say("refused.damaged");

    /** Jakarta Mail makes an object of every header line and part, so these bound its memory. */
    private static final int MOST_LINES = 250_000;

    private static final int MOST_BOUNDARIES = 5_000;
    static final int LONGEST_HEAD = 256 * 1024;
    private static final int MOST_TOKENS = 5;
    private static final int MOST_KEYS = 100;

    private static final Session SESSION = Session.getInstance(new Properties());
    private static final List<String> RECIPIENTS = List.of("To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To");
    private static final Pattern MESSAGE_ID = Pattern.compile("<[!-;=?-~]{1,250}>");
    private static final Pattern KEY = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final List<Pattern> REASONS = List.of(
            Pattern.compile("(?im)^Diagnostic-Code: *(?:smtp; *)?(.{1,300}(?:\\r?\\n[ \\t].{1,300}){0,3})"),
            Pattern.compile("\\b(5[0-5]\\d[ -].{1,300})"));

    private MailReader() {}

    static IncomingMail read(byte[] bytes) {
        if (bytes.length > LARGEST) {
            return unread(bytes, TOO_LARGE);
        }
        String source = new String(bytes, StandardCharsets.ISO_8859_1);
        if (source.lines().count() > MOST_LINES
                || source.lines().filter(line -> line.startsWith("--")).count() > MOST_BOUNDARIES) {
            return unread(bytes, TOO_INTRICATE);
        }
        MimeMessage message = parse(bytes, bytes.length);
        var headers = new MailHeaders(message);
        MailOrigin origin = MailOrigin.of(headers, source);
        if (origin != MailOrigin.PERSON) {
            return withoutText(headers, origin, source, Words.NONE);
        }
        try {
            return incoming(headers, origin, addressedTo(headers), MailParts.of(message), Words.NONE, List.of());
        } catch (MailTooLarge tooMuch) {
            return withoutText(headers, origin, source, TOO_INTRICATE);
        } catch (MessagingException | IOException damaged) {
            return withoutText(headers, origin, source, DAMAGED);
        }
    }

    /** Only as much of its beginning as tells whom to answer. */
    static IncomingMail unread(byte[] bytes, Words why) {
        int length = Math.min(bytes.length, LONGEST_HEAD);
        var headers = new MailHeaders(parse(bytes, length));
        String source = new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
        return withoutText(headers, MailOrigin.of(headers, source), source, why);
    }

    private static MimeMessage parse(byte[] bytes, int length) {
        // A byte-order mark would become part of the first header's name.
        int mark = length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB ? 3 : 0;
        try {
            return new MimeMessage(SESSION, new SharedByteArrayInputStream(bytes, mark, length - mark));
        } catch (MessagingException headless) {
            return new MimeMessage(SESSION);
        }
    }

    /** For a mail whose writer's words are not wanted, or cannot be had. Of a bounce it keeps the reason. */
    private static IncomingMail withoutText(MailHeaders headers, MailOrigin origin, String source, Words fault) {
        if (origin != MailOrigin.BOUNCE) {
            return incoming(headers, origin, addressedTo(headers), MailParts.NONE, fault, List.of());
        }
        String reason = REASONS.stream()
                .flatMap(pattern -> pattern.matcher(source).results().limit(1))
                .map(found -> found.group(1))
                .findFirst()
                .orElse(headers.subject());
        List<UUID> keys = KEY.matcher(source)
                .results()
                .map(found -> UUID.fromString(found.group()))
                .distinct()
                .limit(MOST_KEYS)
                .toList();
        return incoming(headers, origin, ReplyToken.allIn(source), MailParts.NONE, Words.verbatim(reason), keys);
    }

    private static Stream<ReplyToken> addressedTo(MailHeaders headers) {
        return RECIPIENTS.stream().map(headers::get).flatMap(ReplyToken::allIn);
    }

    private static IncomingMail incoming(
            MailHeaders headers,
            MailOrigin origin,
            Stream<ReplyToken> tokens,
            MailParts parts,
            Words fault,
            List<UUID> returned) {
        Matcher id = MESSAGE_ID.matcher(headers.get("Message-ID"));
        return new IncomingMail(
                origin,
                tokens.distinct().limit(MOST_TOKENS).toList(),
                id.find() ? id.group() : "",
                dateOf(headers),
                headers.decoded("From"),
                ReplyToken.strikeFrom(headers.subject()),
                parts,
                fault,
                returned);
    }

    private static @Nullable Instant dateOf(MailHeaders headers) {
        return Optional.ofNullable(new MailDateFormat().parse(headers.get("Date"), new ParsePosition(0)))
                .map(Date::toInstant)
                .orElse(null);
    }
}
