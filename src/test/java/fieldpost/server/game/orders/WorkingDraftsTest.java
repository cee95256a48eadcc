package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.command.WorkingDraftService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WorkingDraftsTest {
    private final TestGame game = TestGame.nightWatch();
    private final Person watch = game.seat("watch");
    private final String orders = game.path("/seats/watch/orders");

    @BeforeEach
    void start() {
        game.start();
    }

    @Test
    void aDraftIsItsWritersAloneAndIsNotPlayed() {
        save(0, "walk w1 to 0303");

        assertThat(hexIn(watch.open(orders))).isEqualTo("0303");
        assertThat(game.signInReferee().open(orders).source()).doesNotContain("0303");

        game.resolve().publish();
        assertThat(watch.open(game.path("/seats/watch")).text()).doesNotContain("0303");
        assertThat(hexIn(watch.open(orders))).isEmpty();
        assertThat(hexIn(watch.open(orders).follow("Open the unsent draft"))).isEqualTo("0303");
    }

    @Test
    void anOldRevisionReplacesNothingButMayRepeatItself() {
        save(0, "walk w1 to 0303");

        assertThat(save(0, "walk w1 to 0303")).contains("SAVED");
        assertThat(save(0, "walk w1 to 0203")).contains("OVERTAKEN");
        assertThat(hexIn(watch.open(orders))).isEqualTo("0303");
    }

    @Test
    void sendingEndsTheDraftAndALateSaveDoesNotReviveIt() {
        save(0, "walk w1 to 0303");

        watch.open(orders).fill("r1.1", "0203").press("Send orders");

        assertThat(save(1, "walk w1 to 0302")).contains("OVERTAKEN");
        assertThat(watch.open(orders).text()).doesNotContain("your draft", "unsent draft");
    }

    @Test
    void sendingFromAnOlderTabKeepsTheDraftWithoutHidingWhatWasSent() {
        WebPage older = watch.open(orders).press("Walk").fill("r1.0", "w1").fill("r1.1", "0203");
        save(0, "walk w1 to 0303");

        WebPage sent = older.press("Send orders");

        assertThat(hexIn(sent)).isEqualTo("0203");
        assertThat(hexIn(sent.follow("Open the unsent draft"))).isEqualTo("0303");
    }

    @Test
    void onlyTheDraftThatWasShownIsDiscarded() {
        save(0, "walk w1 to 0303");
        WebPage older = watch.open(orders);
        save(1, "walk w1 to 0203");

        WebPage newer = older.press("Discard the draft");

        assertThat(hexIn(newer)).isEqualTo("0203");
        assertThat(hexIn(newer.press("Discard the draft"))).isEmpty();
    }

    private String save(int revision, String text) {
        return watch.post(
                        orders + "/draft",
                        Map.of("turn", "1", "version", "0", "revision", String.valueOf(revision), "text", text))
                .source();
    }

    private static String hexIn(WebPage page) {
        return page.select("[data-kind=hex]").attr("value");
    }

    @Test
    void theStockPlanIsClearedAwayInOneClickButADraftIsNot() {
        TestGame fresh = TestGame.of(
                TestServer.shared(),
                ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
        String address = fresh.invite("first");
        Person player = TestServer.shared().signIn(address);
        fresh.brief();
        WebPage stock = player.open(fresh.path("/seats/first/orders"));
        String afresh = stock.select("a:contains(Start afresh)").attr("href");

        assertThat(stock.select(".statement")).isNotEmpty();
        assertThat(player.open(afresh).select(".statement")).isEmpty();

        TestServer.shared()
                .bean(WorkingDraftService.class)
                .save(fresh.accessOf(address, "first"), 0, 0, "unit a1 hold", 0);
        assertThat(player.open(afresh).select(".statement")).hasSize(1);
    }
}
