package fieldpost.server.mail;

import fieldpost.server.FieldpostProperties;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.UnsupportedEncodingException;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.mail.MailSendException;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** The SMTP server of Spring's mail settings, if they name one. */
@Component
final class SmtpClient {
    private final @Nullable JavaMailSenderImpl smtp;
    private final InternetAddress from;
    private final String site;

    SmtpClient(
            @Nullable JavaMailSenderImpl smtp,
            SmtpSettings security,
            FieldpostProperties settings,
            ReplyAddress replies) {
        // Spring takes an empty host to mean localhost.
        this.smtp = smtp != null && StringUtils.hasText(smtp.getHost()) ? smtp : null;
        this.from = sender(settings.mailFrom());
        this.site = Objects.toString(settings.baseUrl(), "").replaceFirst("/$", "");
        if (this.smtp == null) {
            return;
        }
        if (site.isBlank()) {
            throw new IllegalArgumentException("FIELDPOST_BASE_URL must be set when SPRING_MAIL_HOST is, since every"
                    + " link in mail begins with it. Give the address at which players reach this server,"
                    + " such as https://games.example.org.");
        }
        Properties properties = this.smtp.getJavaMailProperties();
        security.securityOf(this.smtp).configure(properties, "smtp");
        if (replies.isSet()) {
            // Bounces go to the envelope's sender, and must reach the mailbox that Fieldpost reads.
            properties.putIfAbsent("mail.smtp.from", replies.bare());
        }
    }

    /** The name is set again, so that it is encoded if it has to be. */
    private static InternetAddress sender(String typed) {
        try {
            var address = new InternetAddress(typed, true);
            return new InternetAddress(address.getAddress(), address.getPersonal(), StandardCharsets.UTF_8.name());
        } catch (AddressException | UnsupportedEncodingException malformed) {
            throw new IllegalArgumentException(
                    "FIELDPOST_MAIL_FROM must look like Fieldpost <games@example.org>, but is " + typed);
        }
    }

    String site() {
        return site;
    }

    boolean isSet() {
        return smtp != null;
    }

    String domain() {
        return from.getAddress().substring(from.getAddress().lastIndexOf('@') + 1);
    }

    void send(QueuedMail mail) {
        try {
            Objects.requireNonNull(smtp, "no mail server is set").send(message -> compose(message, mail));
        } catch (MailSendException failure) {
            // With no failed message, the letter was accepted and only the goodbye went wrong.
            if (!failure.getFailedMessages().isEmpty()) {
                throw failure;
            }
        }
    }

    private void compose(MimeMessage message, QueuedMail mail) throws MessagingException {
        Letter letter = mail.letter();
        var parts =
                new MimeMessageHelper(message, MimeMessageHelper.MULTIPART_MODE_RELATED, StandardCharsets.UTF_8.name());
        parts.setFrom(from);
        parts.setTo(mail.recipient());
        parts.setSubject(letter.subject());
        parts.setSentDate(Date.from(mail.queuedAt()));
        parts.setText(letter.plain(), letter.html());
        if (letter.picture() != null) {
            parts.addInline(Letter.PICTURE_ID, "map.png", new ByteArrayResource(letter.picture()), "image/png");
        }
        // The same on every try, so that a mail program can drop a repeat.
        message.setHeader("Message-ID", mail.messageId());
        // Some relays replace the Message-ID, and a bounce must still tell which letter it returns.
        message.setHeader("X-Fieldpost-Letter", mail.messageId());
        message.setHeader("Auto-Submitted", mail.isAnswer() ? "auto-replied" : "auto-generated");
        // Exchange heeds only this. It leaves bounces on.
        message.setHeader("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN, DR");
        if (mail.replyTo().isPresent()) {
            parts.setReplyTo(mail.replyTo().get());
        }
        if (mail.topic().isPresent()) {
            fileUnder(mail.topic().get(), message, mail);
        }
    }

    /** A topic's letters all descend from one that was never sent, which makes them a thread. */
    private void fileUnder(UUID topic, MimeMessage message, QueuedMail mail) throws MessagingException {
        String root = "<" + topic + ".thread@" + domain() + ">";
        Optional<String> answered = mail.inReplyTo();
        message.setHeader("In-Reply-To", answered.orElse(root));
        message.setHeader("References", answered.map(id -> root + " " + id).orElse(root));
        message.setHeader("List-Unsubscribe", "<" + site + SubscriptionService.PATH + mail.unsubscribeKey() + ">");
        message.setHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
    }
}
