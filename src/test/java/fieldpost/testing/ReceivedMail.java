package fieldpost.testing;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Pattern;

/** A message as the SMTP server took it. */
public record ReceivedMail(MimeMessage message, String subject, String plain, String html, Optional<byte[]> png) {
    private static final Pattern SIGN_IN = Pattern.compile("/sign-in/[\\w-]+");

    static ReceivedMail read(MimeMessage message) {
        try {
            return new ReceivedMail(
                    message,
                    message.getSubject(),
                    text(message, "text/plain"),
                    text(message, "text/html"),
                    content(message, "image/png"));
        } catch (MessagingException | IOException e) {
            throw new AssertionError("unreadable mail", e);
        }
    }

    public String header(String name) {
        try {
            return message.getHeader(name, ",");
        } catch (MessagingException e) {
            throw new AssertionError("unreadable header", e);
        }
    }

    public String signInPath() {
        var link = SIGN_IN.matcher(plain);
        if (!link.find()) {
            throw new AssertionError("no sign-in link in: " + plain);
        }
        return link.group();
    }

    private static String text(Part part, String type) throws MessagingException, IOException {
        return new String(content(part, type).orElseThrow(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }

    private static Optional<byte[]> content(Part part, String type) throws MessagingException, IOException {
        if (part.isMimeType(type)) {
            return Optional.of(part.getInputStream().readAllBytes());
        }
        if (part.isMimeType("multipart/*") && part.getContent() instanceof Multipart parts) {
            for (int i = 0; i < parts.getCount(); i++) {
                Optional<byte[]> found = content(parts.getBodyPart(i), type);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }
}
