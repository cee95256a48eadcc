package fieldpost.server.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.FieldpostProperties;
import fieldpost.testing.TestProperties;
import fieldpost.testing.TestServer;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mail.javamail.JavaMailSenderImpl;

/** What the settings make of the line to the SMTP server. The tests' own offers no STARTTLS. */
class SmtpClientTest {
    private static final String SITE = "https://games.example.org";

    private final TestServer server = TestServer.shared();
    private final String anna = TestServer.address("anna");

    @ParameterizedTest
    @CsvSource({
        "smtp.example.org, 587, secret, ,                , STARTTLS",
        "smtp.example.org,  25, secret, ,            NONE, NONE",
        "smtp.example.org, 465, secret, ,                , TLS",
        "smtp.example.org, 587, secret, ssl.enable,      , TLS",
        "smtp.example.org,  25,       , ,                , NONE",
        "127.0.0.1,         25, secret, ,                , NONE",
        "127.0.0.1.example, 25, secret, ,                , STARTTLS",
        "localhost,         25, secret, starttls.enable, , STARTTLS"
    })
    void aPasswordLeavesTheMachineUnencryptedOnlyIfThatIsAskedForByName(
            String host, int port, String password, String switchedOn, MailSecurity named, MailSecurity used) {
        JavaMailSenderImpl smtp = smtp(host, port);
        smtp.setPassword(password);
        smtp.getJavaMailProperties().setProperty("mail.smtp." + switchedOn, "true");

        assertThat(new SmtpSettings(named).securityOf(smtp)).isEqualTo(used);
    }

    @Test
    void aServerThatOffersNoStarttlsGetsNeitherPasswordNorLetter() {
        JavaMailSenderImpl smtp = smtp("127.0.0.1", TestServer.smtpPort());
        smtp.setUsername("orders");
        smtp.setPassword("secret");
        smtp.getJavaMailProperties().setProperty("mail.smtp.starttls.enable", "true");

        assertThatThrownBy(() -> send(smtp, "fieldpost@example.org", SITE))
                .hasMessageContaining("STARTTLS is required");
        assertThat(server.mailTo(anna)).isEmpty();
    }

    @Test
    void aSendersNameIsEncoded() {
        send(smtp("127.0.0.1", TestServer.smtpPort()), "Société Vauban <games@example.org>", SITE);

        assertThat(server.lastMailTo(anna).header("From"))
                .isEqualTo("=?UTF-8?Q?Soci=C3=A9t=C3=A9_Vauban?= <games@example.org>");
    }

    @Test
    void aSettingThatWouldSpoilEveryLetterStopsTheStart() {
        JavaMailSenderImpl smtp = smtp("127.0.0.1", TestServer.smtpPort());

        assertThatThrownBy(() -> send(smtp, "games@example.org", ""))
                .hasMessageStartingWith("FIELDPOST_BASE_URL must be set");
        assertThatThrownBy(() -> send(smtp, "The Club", SITE)).hasMessageStartingWith("FIELDPOST_MAIL_FROM must look");
    }

    private static JavaMailSenderImpl smtp(String host, int port) {
        var smtp = new JavaMailSenderImpl();
        smtp.setHost(host);
        smtp.setPort(port);
        return smtp;
    }

    private void send(JavaMailSenderImpl smtp, String from, String site) {
        var letter = new Letter("Report", "All quiet", "All quiet", null);
        FieldpostProperties settings = TestProperties.of(Map.of("mail-from", from, "base-url", site));
        new SmtpClient(smtp, new SmtpSettings(null), settings, new ReplyAddress(settings))
                .send(new QueuedMail(
                        new Envelope(anna, null, null), letter, "example.org", Delivery.State.WAITING, Instant.EPOCH));
    }
}
