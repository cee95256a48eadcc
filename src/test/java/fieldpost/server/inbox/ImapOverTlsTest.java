package fieldpost.server.inbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.mail.MailSecurity;
import fieldpost.testing.TestServer;
import jakarta.mail.MessagingException;
import jakarta.mail.Store;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A TLS front on loopback, with a certificate made for the test, before the tests' own IMAP server. */
class ImapOverTlsTest {
    private static final String PASSWORD = "for-the-test";
    private static SSLContext tls;
    private static SSLContext before;

    @BeforeAll
    static void makeACertificateForTheNumberAlone(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("keys.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command = new ArrayList<>(List.of(keytool, "-keystore", file.toString(), "-storepass", PASSWORD));
        command.addAll(List.of("-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        KeyStore keys = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
        var own = KeyManagerFactory.getInstance("PKIX");
        own.init(keys, PASSWORD.toCharArray());
        var trusted = TrustManagerFactory.getInstance("PKIX");
        trusted.init(keys);
        tls = SSLContext.getInstance("TLS");
        tls.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        before = SSLContext.getDefault();
    }

    @AfterEach
    void trustItNoMore() {
        SSLContext.setDefault(before);
    }

    @ParameterizedTest
    @EnumSource(names = {"TLS", "STARTTLS"})
    void theMailboxOpensOnlyWithATrustedCertificateThatNamesItsHost(MailSecurity security) throws Exception {
        try (var front = new ServerSocket(0, 5, InetAddress.getByName("127.0.0.1"))) {
            new Thread(() -> serve(front, security)).start();
            assertThatThrownBy(() -> connect("127.0.0.1", front.getLocalPort(), security))
                    .hasStackTraceContaining("certification path");

            SSLContext.setDefault(tls);
            assertThatThrownBy(() -> connect("localhost", front.getLocalPort(), security))
                    .hasStackTraceContaining("matching localhost");
            try (Store store = connect("127.0.0.1", front.getLocalPort(), security)) {
                assertThat(store.getFolder("INBOX").exists()).isTrue();
            }
        }
    }

    @Test
    void aServerThatOffersNoStarttlsIsNotGivenThePassword() {
        assertThatThrownBy(() -> connect("127.0.0.1", TestServer.imapPort(), MailSecurity.STARTTLS))
                .hasMessageContaining("STARTTLS");
    }

    private static Store connect(String host, int port, MailSecurity security) throws MessagingException {
        return new ImapSettings(host, port, "orders", "secret", security, "INBOX").connect();
    }

    private static void serve(ServerSocket front, MailSecurity security) {
        while (!front.isClosed()) {
            try (Socket plain = front.accept();
                    Socket imap = new Socket("127.0.0.1", TestServer.imapPort())) {
                if (security == MailSecurity.STARTTLS) {
                    readLine(imap);
                    write(plain, "* OK [CAPABILITY IMAP4rev1 STARTTLS LOGINDISABLED] ready");
                    write(plain, readLine(plain).replace("STARTTLS", "OK go on"));
                }
                Socket client = tls.getSocketFactory().createSocket(plain, null, true);
                new Thread(() -> pipe(imap, client)).start();
                pipe(client, imap);
            } catch (IOException closed) {
                return;
            }
        }
    }

    private static long pipe(Socket from, Socket to) {
        try {
            return from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException hungUp) {
            return 0;
        }
    }

    private static String readLine(Socket from) throws IOException {
        return new BufferedReader(new InputStreamReader(from.getInputStream(), StandardCharsets.US_ASCII)).readLine();
    }

    private static void write(Socket to, String line) throws IOException {
        to.getOutputStream().write((line + "\r\n").getBytes(StandardCharsets.US_ASCII));
    }
}
