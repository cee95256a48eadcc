package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.OrdersInProgress;
import fieldpost.server.game.polls.PollService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The pages of a seat, without scripts, on a system that has no platoons. */
class SeatPagesTest {
    private final TestGame game = TestGame.nightWatch();
    private final Person watch = game.seat("watch");

    @Test
    void aPlayerSeesNoMapUntilHeIsBriefed() {
        assertThat(seat("").text()).contains("The referee is still setting up");
        assertThat(seat("/orders").select(".map")).isEmpty();

        game.brief();

        assertThat(seat("").text()).contains("Keep the smugglers from the inn.", "Your opening plan is wanted");
        assertThat(seat("").select(".map title").text()).contains("w1");
    }

    @Test
    void ordersFilledIntoTheFormAreCarriedOutAndReported() {
        game.start();

        WebPage sent = walk(seat("").follow("Write your orders"), "0303").press("Send orders");
        assertThat(sent.text()).contains("Your orders for turn 1 are in", "No faults");
        assertThat(standing().text()).isEqualTo("walk w1 to 0303\n");

        game.resolve();
        assertThat(seat("/turns/1").status()).as("a turn in review").isEqualTo(404);
        game.publish();
        assertThat(seat("").text()).contains("Report of turn 1", "0303", "walk w1 to 0303");
    }

    @Test
    void aReportReadsTheSameAtEveryVisitPackedOrNot() {
        game.start();
        String first = seat("").select("article").html();

        assertThat(first).contains("data-units", "map-key");
        assertThat(seat("").select("article").html()).isEqualTo(first);
        watch.unpacking("identity");
        assertThat(seat("").select("article").html()).isEqualTo(first);
    }

    @Test
    void aFaultStandsBesideItsRowAndLeadsToItsRule() {
        game.start();

        WebPage sent = walk(seat("/orders"), "0903").press("Send orders");

        assertThat(sent.select(".row:has([value=0903]) .fault").text()).contains("within 3 hexes");
        assertThat(sent.select(".fault a").attr("href")).isEqualTo(game.path("/rules#stride"));
        assertThat(watch.open(game.path("/rules")).select("#stride").text()).contains("up to 3 hexes", "A patrol 3");
    }

    @Test
    void anEmptyFieldIsNamed() {
        game.start();

        assertThat(walk(seat("/orders"), "")
                        .press("Check")
                        .select(".row .fault")
                        .text())
                .contains("Fill in “Hex”.");
    }

    @Test
    void noChangeIsASubmission() {
        game.start();

        assertThat(seat("").press("No change").text()).contains("“No change” is in for turn 1");
        assertThat(standing().wereSent()).isTrue();
    }

    @Test
    void aSecondTabIsToldAndKeepsWhatWasTyped() {
        game.start();
        WebPage second = walk(seat("/orders"), "0203");
        walk(seat("/orders"), "0303").press("Send orders");

        WebPage refused = second.press("Send orders");

        assertThat(refused.status()).isEqualTo(409);
        assertThat(refused.select("[role=alert]").text()).contains("Other orders were sent", "walk w1 to 0303");
        assertThat(standing().text()).contains("0303");
        refused.press("Send orders");
        assertThat(standing().text()).contains("0203");
    }

    @Test
    void ordersThatComeTooLateAreKeptForTheNextTurn() {
        game.start();
        WebPage late = walk(seat("/orders"), "0203");
        game.resolve();

        assertThat(late.press("Send orders").text()).contains("with the referee for review", "walk w1 to 0203");
        game.publish();

        seat("/orders").follow("Open that draft").press("Send orders");
        assertThat(standing().text()).isEqualTo("walk w1 to 0203\n");
    }

    @Test
    void aButtonPressedAfterTheTurnHasClosedKeepsTheFormAndSaysSo() {
        game.start();
        WebPage late = walk(seat("/orders"), "0203");
        game.resolve();

        WebPage redrawn = late.press("Walk");

        assertThat(redrawn.select("#editor input[value=0203]")).hasSize(1);
        assertThat(redrawn.select("#verdict").text()).contains("changed since you opened this page");
    }

    @Test
    void textSurvivesTheFormWithItsCommentsAndItsMistakes() {
        game.start();
        String text = "# <b>first</b> light\nwalk w1 to 0203 # \"quietly\"\nwalc </textarea><script>x</script>\n";

        WebPage form = seat("/orders").press("Order text").fill("text", text).press("Form");

        assertThat(form.select("script:not([src])")).isEmpty();
        assertThat(form.select(".fault").text()).contains("Did you mean \"walk\"?");
        assertThat(form.press("Order text").textOf("text")).isEqualTo(text);
    }

    @Test
    void ordersTooLongForTheFormOpenAsText() {
        String text = "walk w1 to 0203\n".repeat(OrdersInProgress.MOST_LINES + 1);
        game.start().order("watch", text);

        assertThat(seat("/orders").press("Form").textOf("text")).isEqualTo(text);
    }

    @Test
    void theOverallCommanderSeesHisFormationsPlansAndNotTheEnemys() {
        Person town = game.seat("town");
        game.start().order("watch", "walk w1 to 0303").order("smugglers", "walk s1 to 1103");

        assertThat(town.open(game.path("/seats/town/orders")).source())
                .contains("walk w1 to 0303")
                .doesNotContain("walk s1", "s1:", "Smugglers");
    }

    @Test
    void theRulesPageSaysWhatHoldsInPlaceOfARuleThatIsOff() {
        TestGame dark = TestGame.of(TestServer.shared(), Patrols.scenario() + "rules: {lanterns: off}\n");

        WebPage rules = dark.signInReferee().open(dark.path("/rules"));

        assertThat(rules.select("#lanterns").text()).contains("It sees 2.").doesNotContain("4 hexes");
        assertThat(rules.select("#syntax").text()).contains("walk UNIT to HEX");
        assertThat(rules.text()).contains("Made for the tests.");
    }

    @Test
    void aVoteStandsOnEveryTab() {
        game.start();
        TestServer.shared().bean(PollService.class).put(game.desk(), "lanterns", "", false);

        for (String tab : List.of("", "/orders", "/messages")) {
            assertThat(seat(tab).select(".poll")).as(tab).hasSize(1);
        }
    }

    @Test
    void theRulesSayHowAHexIsNumbered() {
        TestGame turned = TestGame.of(
                TestServer.shared(),
                Patrols.scenario()
                        .replace("map:\n", "map:\n  numbering: {order: row-first}\n")
                        .replaceAll("hex: (\\d\\d)(\\d\\d)", "hex: $2$1"));

        assertThat(watch.open(game.path("/rules")).text()).contains("Column, then row");
        assertThat(turned.signInReferee().open(turned.path("/rules")).text()).contains("Row, then column");
    }

    @Test
    void theSeedIsOnTheLastReportOnceThatIsPublished() {
        game.start().resolve().publish().resolve().publish().resolve();
        assertThat(seat("").text()).doesNotContain("seed");

        game.publish();

        assertThat(seat("").text()).containsPattern("dice was [0-9a-f]{64}");
    }

    @Test
    void sightIsToldOfHexesOnTheMapOnceHeIsBriefed() {
        assertThat(seat("/sight?hex=0101").status()).isEqualTo(404);

        game.brief();

        assertThat(seat("/sight?hex=0101").source()).containsPattern("From 0101: \\d+ hexes in sight");
        assertThat(seat("/sight?hex=9999").status()).isEqualTo(404);
        assertThat(seat("/sight?hex=inn").status()).isEqualTo(404);
    }

    private WebPage seat(String page) {
        return watch.open(game.path("/seats/watch" + page));
    }

    private static WebPage walk(WebPage orders, String hex) {
        return orders.press("Walk").fill("r1.0", "w1").fill("r1.1", hex);
    }

    private SeatOrders standing() {
        return TestServer.shared()
                .bean(CommanderService.class)
                .orders(game.access("watch"), game.progress().turn());
    }
}
