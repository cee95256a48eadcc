package fieldpost.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.game.seats.SeatingService;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Test;

/** The players' side of what {@code DeskTest} shows for the referee's pages. */
class TypedTextTest {
    private static final String MARKUP = "\"></textarea></title></svg><img src=x>[[${7*191}]]";

    private final TestServer server = TestServer.shared();

    @Test
    void namesAndOrdersStayTextOnAPlayersPagesAndInHisMail() {
        String scenario = Patrols.scenario()
                .replaceAll("Night Watch|The Watch|The Town", Matcher.quoteReplacement("'" + MARKUP + "'"));
        TestGame game = TestGame.of(server, scenario);
        String address = game.invite("watch");
        game.start().order("watch", MARKUP).resolve().publish().order("watch", "walk " + MARKUP + "\n# " + MARKUP);
        assertThat(server.mailTo(address))
                .hasSize(3)
                .noneMatch(mail -> mail.html().contains("<img src=x"));
        Person anna = server.signIn(address);
        String seat = game.path("/seats/watch");

        for (String path : List.of(
                "/",
                "/account",
                seat,
                seat + "/orders",
                seat + "/replay",
                seat + "/opsheets",
                seat + "/messages",
                game.path("/rules"))) {
            WebPage page = anna.open(path);
            assertThat(page.text()).as(path).contains(MARKUP);
            assertThat(page.select("img[src=x]")).as(path).isEmpty();
        }
    }

    @Test
    void neitherATitleNorAnAddressAddsAMailHeader() {
        TestGame game = TestGame.of(server, Patrols.scenario().replace("Night Watch", "\"Night\\r\\nX-Planted: yes\""));

        ReceivedMail invitation = server.lastMailTo(game.invite("watch"));

        assertThat(invitation.subject()).startsWith("Night X-Planted: yes");
        assertThatThrownBy(() -> server.bean(SeatingService.class)
                        .invite(game.desk(), Map.of("town", "\"a\r\n X-Planted: yes\"@example.org")))
                .isInstanceOf(Refusal.class);
    }
}
