package fieldpost.server.game.desk;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.mail.Delivery;
import fieldpost.server.mail.OutboxService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** The referee's pages, on the tiny rule system. */
class DeskTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();
    private final Person referee = game.signInReferee();

    @Test
    void aGameIsPlayedFromTheShelfToItsResult() {
        String anna = TestServer.address("anna");
        WebPage shelf = referee.open("/").follow("Start a game");
        assertThat(shelf.text()).contains("Anyone can read a bundled scenario");

        WebPage desk = shelf.press("Play Night Watch")
                .press("Use these rules")
                .fill("email-watch", anna)
                .press("Send the briefings")
                .press("Start the battle");
        for (int turn = 1; turn <= 3; turn++) {
            desk = desk.press("Resolve turn " + turn).press("Publish turn " + turn);
        }

        assertThat(desk.text()).contains("The battle is over", "Dawn comes");
        assertThat(server.mailTo(anna))
                .as("invitation, briefing and four reports")
                .hasSize(6);
    }

    @Test
    void aFaultyScenarioComesBackWithItsLineAndItsText() {
        String faulty = "\n" + Patrols.scenario().replace("turns:", "tunrs:") + "# </textarea><b>";

        WebPage page = referee.open("/games/new")
                .attach("file", faulty.getBytes(StandardCharsets.UTF_16))
                .press("Use this scenario");

        assertThat(page.select(".error").text()).contains("Line 5", "tunrs");
        assertThat(page.textOf("text")).isEqualTo(faulty);
        assertThat(page.fill("text", faulty.replace("tunrs", "turns"))
                        .press("Use this scenario")
                        .path())
                .endsWith("/house-rules");
    }

    @Test
    void aPresetTicksTheBoxesAndTheFormSetsTheRules() {
        String page = game.path("/desk/house-rules");
        assertThat(referee.open(page).select("[checked]").eachAttr("value")).containsExactly("lanterns");

        referee.open(page).follow("only the essentials").press("Use these rules");

        assertThat(referee.open(page).select("[checked]")).isEmpty();
    }

    @Test
    void oneMistypedAddressInvitesNobodyAndAllAreKept() {
        String anna = TestServer.address("anna");

        WebPage page = desk().fill("email-town", anna)
                .fill("email-watch", "ben at home")
                .press("Send invitations");

        assertThat(page.select(".error").text()).contains("“ben at home” is not an e-mail address");
        assertThat(page.select("[type=email]").eachAttr("value")).contains(anna, "ben at home");
        assertThat(server.mailTo(anna)).isEmpty();
    }

    @Test
    void aPlayersMailIsSentAgainAndHisSeatHandedToTheStandIn() {
        String anna = game.invite("watch");

        desk().press("Send the mail again");
        assertThat(server.mailTo(anna)).hasSize(2);

        desk().press("Leave the seat empty");
        assertThat(desk().text()).doesNotContain(anna);
    }

    @Test
    void invitingASeatsHolderMailsHimAgainAndLeavesHisLinksAlive() {
        String anna = game.invite("watch");
        SeatAccess before = game.accessOf(anna, "watch");

        desk().fill("email-watch", anna.toUpperCase(Locale.ROOT)).press("Send invitations");

        assertThat(server.mailTo(anna)).hasSize(2);
        assertThat(game.accessOf(anna, "watch")).isEqualTo(before);
    }

    @Test
    void aGameIsRenamedForItsPlayersToo() {
        Person anna = game.seat("watch");
        WebPage settings = desk().follow("Settings");

        assertThat(settings.fill("title", " ").press("Rename").select(".error").text())
                .contains("from 1 to 120");
        settings.fill("title", "Club <night>\r\nBcc: x").press("Rename");

        assertThat(anna.open("/").select(".game h2").text()).isEqualTo("Club <night> Bcc: x");
        assertThat(desk().follow("Journal").text()).contains("renamed from “Night Watch”");
    }

    @Test
    void aGameIsDeletedWithItsMailButNotWhileItIsUnderWay() {
        String anna = game.invite("watch");
        String delete = game.path("/desk/settings/delete");
        assertThat(referee.post(delete, Map.of()).status()).isEqualTo(400);
        game.start();
        assertThat(referee.post(delete, Map.of("sure", "true")).status()).isEqualTo(409);
        for (int turn = 1; turn <= 3; turn++) {
            game.resolve().publish();
        }
        assertThat(server.bean(OutboxService.class).deliveries(game.desk().game()))
                .extracting(Delivery::recipient)
                .contains(anna);

        referee.post(delete, Map.of("sure", "true"));

        assertThat(desk().status()).isEqualTo(404);
        assertThat(server.bean(OutboxService.class).deliveries(game.desk().game()))
                .isEmpty();
    }

    @Test
    void theDeskShowsWhoHasSentOrders() {
        game.invite("town");
        SeatAccess watch = game.accessOf(game.invite("watch"), "watch");
        game.start().order("smugglers", "");
        server.bean(CommanderService.class).submit(watch, 1, "walk w1 to 1202", OptionalInt.empty());

        assertThat(desk().select(".seat .spread .badge").eachText())
                .containsExactly("No orders yet", "Orders sent", "Empty", "Sent by you");
        assertThat(desk().text())
                .contains(
                        "Orders are in from 1 of 2 players. Still to come: The Town.",
                        "walk w1 to 1202 Error. Line 1: Name a patrol of yours");
    }

    @Test
    void anEventOpensToItsWorkingAndItsRule() {
        game.start();

        WebPage review = desk().press("Resolve turn 1");

        String die = review.select(".die").text();
        assertThat(review.select(".events summary").text()).isEqualTo("The wind blows at force " + die + ".");
        assertThat(review.select(".reckoning").text()).contains("Season winter", "Result no effect");
        assertThat(review.select(".reckoning a").attr("href")).isEqualTo(game.path("/rules#stride"));
    }

    @Test
    void aRulingIsEnteredInTheSystemsOwnFormWithAReason() {
        game.start().resolve();
        WebPage form = desk().follow("Rulings").press("End the game");

        WebPage refused = form.fill("reason", " ").press("So rule");
        assertThat(refused.select(".error").text()).startsWith("Give a reason");
        WebPage ruled = refused.fill("reason", "The club closes.").press("So rule");

        assertThat(ruled.select(".ledger").text()).contains("end game", "The club closes.");
        assertThat(ruled.follow("Back to the review").text()).contains("Publishing ends the game");
        assertThat(ruled.press("Withdraw").follow("Back to the review").text()).doesNotContain("Publishing ends");
    }

    @Test
    void aPollThatComesAfterTheTurnHasClosedKeepsItsRemark() {
        WebPage form = referee.open(game.start().path("/desk/polls"));
        game.resolve();

        WebPage refused =
                form.fill("rule", "lanterns").fill("remark", "Too bright?").press("Ask the players");

        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.textOf("remark")).isEqualTo("Too bright?");
    }

    @Test
    void aStaleReviewPublishesNothing() {
        game.start();
        WebPage staleTab = desk().press("Resolve turn 1");
        server.bean(RulingService.class).make(game.desk(), 1, "end game", "It is late.");

        assertThat(staleTab.press("Publish turn 1").select(".error").text()).contains("resolved again");
        assertThat(game.progress().isInReview(1)).isTrue();
    }

    @Test
    void failingMailShowsOnTheDeskAndCanBeSentElsewhere() {
        game.invite("watch");
        server.duringMailOutage(game::start);

        WebPage outbox = desk().follow("See why");
        assertThat(outbox.text()).contains("Failing", "refused");
        assertThat(outbox.select(".ledger a")).as("links to what was mailed").isEmpty();

        String better = TestServer.address("anna");
        desk().fill("email-watch", better).press("Send invitations");
        assertThat(server.lastMailTo(better).png()).isPresent();
        assertThat(desk().text()).doesNotContain("not getting through");
    }

    @Test
    void whatPeopleTypeStaysText() {
        String markup = "<img src=x>[[${7*191}]]";
        var marked = TestGame.of(
                server,
                Patrols.scenario()
                        .replaceAll("Night Watch|The Watch|The Town", "'" + markup.replace("$", "\\$") + "'"));
        String anna = marked.invite("watch");
        marked.start().order("watch", markup).resolve();
        server.bean(RulingService.class).make(marked.desk(), 1, "end game", markup);
        Person reader = marked.signInReferee();

        assertThat(server.mailTo(anna))
                .allSatisfy(mail -> assertThat(mail.html()).doesNotContain("<img src=x"));
        for (String page : List.of("", "/turns/1", "/turns/1/reports/watch", "/rulings", "/outbox", "/journal")) {
            WebPage shown = reader.open(marked.path("/desk" + page));
            assertThat(shown.text()).as(page).contains(markup).doesNotContain("&lt;");
            assertThat(shown.select("img[src=x]")).as(page).isEmpty();
        }
    }

    private WebPage desk() {
        return referee.open(game.path("/desk"));
    }
}
