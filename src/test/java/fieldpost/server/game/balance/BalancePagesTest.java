package fieldpost.server.game.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.Fieldpost;
import fieldpost.engine.orders.OrderFile;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.EmailAddress;
import fieldpost.server.account.Visitor;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.game.setup.GameSetupService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.simulation.balance.Balance;
import fieldpost.simulation.balance.RuleComparison;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BalancePagesTest {
    private final TestServer server = TestServer.shared();

    private WebPage finished(Person referee, String path) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> referee.open(path + "/progress").header("HX-Refresh") != null);
        return referee.open(path);
    }

    @Test
    void aPollShowsTheWinRatesAndNothingMoreAndKeepsThem() {
        TestGame game = TestGame.of(
                server, ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
        Person player = game.seat("first");
        String enemy = game.invite("garrison");
        Person referee = game.start().signInReferee();
        String path = game.path("/desk/balance");
        referee.open(path).fill("games", "4").fill("rule", "spotting").press("Play the games");

        WebPage polls = finished(referee, path).follow("Put it to the vote");
        assertThat(referee.post(polls.path(), Map.of("rule", "ambush", "rates", "true"))
                        .text())
                .contains("There are no win rates for “Ambush”");
        referee.post(polls.path(), Map.of("rule", "ambush"));
        assertThat(player.open(game.path("/seats/first")).select(".poll .rates"))
                .isEmpty();
        polls.fill("rates", "true").press("Ask the players");
        referee.open(path).fill("games", "1").fill("rule", "").press("Play the games");

        RuleComparison both = Balance.comparing(
                        server.bean(RefereeViewService.class).setup(game.desk()),
                        OrderFile.EMPTY,
                        "",
                        Map.of(),
                        "spotting")
                .play(4, 1)
                .comparison()
                .orElseThrow();
        int on = 25 * both.on().wins().get("blue");
        int off = 25 * both.off().wins().get("blue");
        var poll = player.open(game.path("/seats/first")).select(".poll:has(.rates)");
        assertThat(poll.text())
                .contains("4 trial games", "Blue " + on + "% " + off + "%")
                .doesNotContain("Village", "Steps");
        assertThat(server.lastMailTo(enemy).plain())
                .contains("Blue: " + on + "% with the rule on, " + off + "% with it off.");
    }

    @Test
    void aChangeOfRulesOutdatesTheFiguresAndNoPollMayShowThem() {
        TestGame game = TestGame.nightWatch();
        Person referee = game.signInReferee();
        String path = game.path("/desk/balance");
        referee.open(path).fill("rule", "lanterns").press("Play the games");
        assertThat(finished(referee, path).text())
                .contains("The rule changed nothing", "Drawn, rule on 100 100.0% (96.3 to 100.0)")
                .doesNotContain("changed since");

        server.bean(GameSetupService.class).chooseRules(game.desk(), Set.of());

        assertThat(referee.open(path).text()).contains("changed since").doesNotContain("Put it to the vote");
        assertThat(referee.post(game.path("/desk/polls"), Map.of("rule", "lanterns", "rates", "true"))
                        .status())
                .isEqualTo(400);
    }

    @Test
    void theEditorWeighsItsScenarioAsItStandsAndSaysWhyItCannot() {
        String address = server.appointReferee();
        Person author = server.signIn(address);
        ScenarioLibraryService library = server.bean(ScenarioLibraryService.class);
        ScenarioAccess scenario = library.add(
                Visitor.of(server.bean(AccountService.class).of(new EmailAddress(address))), Patrols.scenario());
        String path = scenario.path() + "/balance";
        WebPage refused =
                author.open(path).fill("games", "5000").fill("rule", "lanterns").press("Play the games");
        assertThat(refused.text()).contains("from 1 to 2000");
        assertThat(refused.select("[name=games]").val()).isEqualTo("5000");
        refused.fill("games", "3").press("Play the games");
        assertThat(finished(author, path).text())
                .contains("Wins in 3 games")
                .doesNotContain("changed since", "Put it to the vote");

        library.revise(
                scenario,
                OptionalInt.empty(),
                "",
                old -> ScenarioDraft.of(old.text().replaceAll("(?s)orders:.*", "")));
        assertThat(author.open(path).text()).contains("changed since", "the stock plans for");
        author.open(path).press("Play the games");
        assertThat(finished(author, path).text())
                .contains("Played by the computer for The Town, and by the computer for")
                .doesNotContain("changed since", "plays without orders");
        library.revise(scenario, OptionalInt.empty(), "", old -> ScenarioDraft.of("title: Nothing"));
        assertThat(author.post(path, Map.of("games", "3")).text())
                .contains("cannot be played yet", "Make the scenario playable");

        library.delete(scenario);
        assertThat(server.bean(BalanceService.class).last(scenario.scope())).isEmpty();
    }
}
