package fieldpost.server.game.letters;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.mail.OutboxService;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The outbox page of a server with no SMTP server. */
class KeptMailTest {
    private final TestServer server = TestServer.withoutMail();
    private final TestGame game = TestGame.of(server, Patrols.scenario());
    private final Person referee = game.signInReferee();

    @Test
    void thePageSaysThatNothingIsSentAndShowsEachReportWithItsMap() {
        game.invite("watch");
        game.start();

        assertThat(outbox().text()).contains("No mail server is set");
        WebPage report = referee.open(outbox().select(".ledger a").attr("href"));
        WebPage html = referee.open(report.select("iframe").attr("src"));
        assertThat(html.select("img").attr("src")).startsWith("data:image/png;base64,");
        assertThat(html.header("Content-Security-Policy")).contains("sandbox").doesNotContain("script");
    }

    @Test
    void onceAMailServerIsSetRecentLettersGoByThemselvesAndOlderOnesWhenTheRefereeSaysSo() {
        String anna = game.invite("watch");
        TestServer.CLOCK.advance(Duration.ofDays(15));
        game.start();
        TestServer withMail = TestServer.shared();
        withMail.bean(OutboxService.class).releaseKept();

        assertThat(withMail.mailTo(anna))
                .singleElement()
                .extracting(ReceivedMail::plain)
                .asString()
                .contains(withMail.url(game.path("/seats/watch")))
                .doesNotContain(server.url("/"));

        withMail.signIn(game.refereesAddress()).open(game.path("/desk/outbox")).press("Send the kept letters");
        assertThat(withMail.lastMailTo(anna).subject()).contains("Invitation");
    }

    @Test
    void aRefereeSeesOnlyHisOwnGamesMail() {
        var other = TestGame.of(server, Patrols.scenario());
        other.invite("watch");
        UUID foreign = server.bean(OutboxService.class)
                .deliveries(other.desk().game())
                .get(0)
                .id();

        assertThat(outbox().select(".ledger li")).isEmpty();
        assertThat(referee.open(game.path("/desk/outbox/" + foreign)).status()).isEqualTo(404);
        assertThat(referee.open(game.path("/desk/outbox/" + foreign + "/html")).status())
                .isEqualTo(404);
    }

    @Test
    void invitingTheAdministratorDoesNotOpenHisAccountEvenByANewLink() {
        server.bean(SeatingService.class).invite(game.desk(), Map.of("watch", TestServer.ADMIN));
        Person guest = server.stranger();

        guest.open(newestLink()).press("Take my seat");
        guest.open(newestLink()).press("Send me a new link");
        guest.open(newestLink()).press("Take my seat");

        assertThat(guest.open("/").select(".roles a").eachAttr("href")).containsExactly(game.path("/seats/watch"));
        assertThat(guest.open("/games/new").status()).isEqualTo(403);
    }

    @Test
    void aRefereeWhoTriesAnInvitationKeepsHisDesk() {
        game.invite("watch");

        referee.open(newestLink()).press("Take my seat");

        assertThat(referee.open("/").select(".roles a").eachText()).containsExactly("Referee’s desk", "The Watch");
    }

    private WebPage outbox() {
        return referee.open(game.path("/desk/outbox"));
    }

    private String newestLink() {
        WebPage letter = referee.open(outbox().select(".ledger a").attr("href"));
        return URI.create(referee.open(letter.select("iframe").attr("src"))
                        .select("a")
                        .attr("href"))
                .getPath();
    }
}
