package fieldpost.outbox;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.mail.javamail.JavaMailSender;
import org.springframework.mail.javamail.MimeMessageHelper;
import org.springframework.stereotype.Component;

/** The SMTP server of Spring's mail settings, if they name one. */
@Component
final class MailServer {
    private final @Nullable JavaMailSender smtp;
    private final InternetAddress from;

    MailServer(
            @Nullable JavaMailSender smtp,
            @Value("${spring.mail.host:}") String host,
            @Value("${fieldpost.mail-from}") String from)
            throws AddressException {
        // Spring takes an empty host, as Compose passes for an unset variable, to mean localhost.
        this.smtp = host.isBlank() ? null : smtp;
        this.from = new InternetAddress(from, true);
    }

    boolean isSet() {
        return smtp != null;
    }

    String domain() {
        return from.getAddress().substring(from.getAddress().lastIndexOf('@') + 1);
    }

    void send(Mail mail) {
        Objects.requireNonNull(smtp, "no mail server is set").send(message -> compose(message, mail));
    }

    private void compose(MimeMessage message, Mail mail) throws MessagingException {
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
        message.setHeader("Auto-Submitted", "auto-generated");
    }
}
