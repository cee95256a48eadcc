package fieldpost.server.inbox;

import fieldpost.testing.PromptSockets;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestServer;
import jakarta.mail.Address;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Properties;
import java.util.UUID;

/** A player's mail program, and the provider that files {@code orders+token@} under {@code orders@}. */
public final class Post {
    private Post() {}

    public static String reply(ReceivedMail to, Instant written, String headers, String text) {
        return """
                From: Someone Else <stranger@example.net>
                To: %s
                Subject: Re: Report
                Message-ID: <%s.mine@example.net>
                Date: %s
                Content-Type: text/plain; charset=utf-8
                %s
                %s
                """.formatted(
                        to.header("Reply-To"),
                        UUID.randomUUID(),
                        DateTimeFormatter.RFC_1123_DATE_TIME.format(written.atZone(ZoneOffset.UTC)),
                        headers,
                        text);
    }

    public static void send(String source) {
        var settings = new Properties();
        settings.setProperty("mail.smtp.host", "127.0.0.1");
        settings.setProperty("mail.smtp.localhost", "localhost");
        settings.setProperty("mail.smtp.port", String.valueOf(TestServer.smtpPort()));
        settings.setProperty("mail.smtp.socketFactory.class", PromptSockets.class.getName());
        Session session = Session.getInstance(settings);
        try (Transport smtp = session.getTransport("smtp")) {
            smtp.connect();
            var bytes =
                    new ByteArrayInputStream(source.replaceAll("\r?\n", "\r\n").getBytes(StandardCharsets.UTF_8));
            smtp.sendMessage(
                    new MimeMessage(session, bytes), new Address[] {new InternetAddress(TestServer.REPLY_ADDRESS)});
        } catch (MessagingException e) {
            throw new AssertionError("the mail was not sent", e);
        }
    }

    public static void deliver(String source) {
        send(source);
        collect();
    }

    public static void collect() {
        TestServer.shared().bean(MailboxPollingTask.class).collect();
    }
}
