package fieldpost.server.account;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.mock.web.MockHttpServletRequest;

class SignInLimitServiceTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            direct                         | false |              | 192.0.2.7   |                                   | 192.0.2.7
            direct, with a header          | false |              | 127.0.0.1   | 192.0.2.9                         | 127.0.0.1
            past the proxy, with a header  | true  |              | 192.0.2.7   | 192.0.2.9                         | 192.0.2.7
            a proxy on this machine        | true  |              | 127.0.0.1   | 192.0.2.7                         | 192.0.2.7
            a proxy before a container     | true  |              | 172.18.0.1  | 192.0.2.7:4711                    | 192.0.2.7
            a client's own entry           | true  |              | ::1         | 192.0.2.9, 192.0.2.7              | 192.0.2.7
            a nearby client's own entry    | true  |              | 127.0.0.1   | 192.0.2.9, 192.168.1.5            | 192.168.1.5
            a household's IPv6             | true  |              | 127.0.0.1   | [2001:db8:0:1::5]:4711            | 20010db800000001
            a proxy that names nobody      | true  |              | 127.0.0.1   |                                   |
            a proxy that gives no address  | true  |              | 127.0.0.1   | 192.0.2.9, unknown                |
            two named proxies              | false | 192.0.2.0/30 | 192.0.2.1   | 192.0.2.9, 192.0.2.7, 192.0.2.2   | 192.0.2.7
            a neighbour of a named proxy   | true  | 10.0.0.5     | 10.0.0.6    | 192.0.2.9                         | 10.0.0.6
            """)
    void aRequestCountsAgainstItsRealClient(
            String what, boolean https, String proxy, String peer, String forwardedFor, String network) {
        var request = new MockHttpServletRequest();
        request.setRemoteAddr(peer);
        if (forwardedFor != null) {
            request.addHeader("X-Forwarded-For", forwardedFor);
        }
        var clients = new ClientAddresses(proxy == null ? List.of() : List.of(proxy), https);

        assertThat(clients.networkOf(request).orElse(null)).isEqualTo(network);
    }

    @Test
    void aProxyMustBeNamedByItsAddress() {
        assertThatThrownBy(() -> new ClientAddresses(List.of("proxy.example"), true))
                .hasMessageStartingWith("FIELDPOST_SIGN_IN_PROXIES must list addresses");
    }

    @Test
    void anAddressThatHasAskedTooOftenOnAnyServerWaitsAQuarterOfAnHour() {
        TestServer server = TestServer.shared();
        String address = server.appointReferee();
        CLOCK.advance(SignInLinkService.WINDOW);
        ask(server, address);
        String link = server.lastMailTo(address).signInPath();
        server.sql()
                .sql("update sign_in_allowance set asked = ?")
                .param(server.bean(SignInProperties.class).perAddress() - 1)
                .update();
        try {
            assertThat(ask(TestServer.withoutMail(), TestServer.address("nobody"))
                            .status())
                    .isEqualTo(200);

            WebPage refused = ask(server, address);
            assertThat(refused.status()).isEqualTo(429);
            assertThat(refused.text()).contains("Too many links have been asked for from your network");
            assertThat(server.stranger().post(link + "/renew", Map.of()).status())
                    .isEqualTo(429);
            assertThat(server.mailTo(address)).hasSize(1);
            assertThat(server.stranger().open(link).press("Sign in").text()).contains(address);
            assertThat(server.bean(SignInAllowanceRepository.class).count("192.0.2.7", CLOCK.instant()))
                    .as("another client")
                    .isOne();
            CLOCK.advance(Duration.ofMinutes(14));
            assertThat(ask(server, address).status()).isEqualTo(429);
        } finally {
            CLOCK.advance(Duration.ofMinutes(1));
        }
        assertThat(ask(server, address).status()).isEqualTo(200);
        assertThat(server.mailTo(address)).hasSize(2);
    }

    private static WebPage ask(TestServer server, String address) {
        return server.stranger().post("/sign-in", Map.of("email", address));
    }
}
