package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.PatrolCommander;
import org.junit.jupiter.api.Test;

class SuggestionControllerTest {

    private final PatrolCommander commander = new PatrolCommander();
    private final TestGame game = TestGame.of(TestServer.shared(), commander.scenario());
    private final Person player = game.seat("watch");

    @Test
    void aPlanFillsAnUntouchedFormWithItsReasonsAndSendsNothing() {
        game.start().order("town", "hold the inn");

        WebPage filled = suggest(orders());

        assertThat(filled.select("#suggestion .reasons").text()).contains("Heard [town: hold the inn]");
        assertThat(filled.select("textarea[name=text]")).isEmpty();
        assertThat(game.orders("watch").wereSent()).isFalse();
        filled.press("Send orders");
        assertThat(game.orders("watch").text()).contains("# Thoughts of watch", "walk w1 to 0202");
    }

    @Test
    void aStockPlanThatTheComputerHasSinceReplacedIsNotHisOwnWork() {
        TestGame opening = TestGame.of(
                TestServer.shared(),
                ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
        Person commanding = opening.seat("first");
        WebPage form = commanding.open(opening.brief().path("/seats/first/orders"));
        opening.computer("blue").awaitJobs();
        assertThat(opening.orders("first").byComputer()).isTrue();

        WebPage thinking = form.press("Suggest a plan");
        opening.awaitJobs();

        assertThat(thinking.press("Show its plan").select("#suggestion").text()).contains("Nothing is sent until");
    }

    @Test
    void whatHeHasTypedGoesOnlyOnHisWord() {
        game.start();

        WebPage offered = suggest(orders().press("Order text").fill("text", "walk w1 to 0101"));

        assertThat(offered.textOf("text")).isEqualTo("walk w1 to 0101");
        assertThat(offered.select("#suggestion").text()).contains("walk w1 to 0202");
        assertThat(offered.press("Keep mine").textOf("text")).isEqualTo("walk w1 to 0101");
        assertThat(offered.press("Replace what I wrote").textOf("text")).contains("walk w1 to 0202");
    }

    @Test
    void aFailureOrANewTurnLeavesHisFormAsItWas() {
        game.start();
        commander.meanwhile(appointment -> {
            throw new IllegalStateException("A planted fault");
        });
        WebPage failed = suggest(orders().press("Order text").fill("text", "# mine"));
        assertThat(failed.text()).contains("could not work out a plan");

        commander.meanwhile(appointment -> {});
        WebPage thinking = failed.press("Suggest a plan");
        game.awaitJobs().resolve().publish();
        WebPage late = thinking.press("Show its plan");
        assertThat(late.text()).contains("The turn has moved on");
        assertThat(late.textOf("text")).isEqualTo("# mine");
    }

    private WebPage orders() {
        return player.open(game.path("/seats/watch/orders"));
    }

    private WebPage suggest(WebPage form) {
        WebPage thinking = form.press("Suggest a plan");
        game.awaitJobs();
        return thinking.press("Show its plan");
    }
}
