package fieldpost.server.game.orders;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.rules.Rule;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What only a battle with several formations a side, and many house rules, brings out. */
class StonnePagesTest {
    private static final TestServer SERVER = TestServer.shared();

    private final String stonne =
            ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow();

    @Test
    void unitsAttachedInTheOpeningOrdersAreOfferedToTheirNewCommanderAlone() {
        TestGame game = TestGame.of(SERVER, stonne)
                .brief()
                .order("german", "attach pz pak1 to first")
                .order("vanguard", "opsheet guns move\nunits pak2\nend");
        Person referee = game.signInReferee();

        assertThat(picks(referee, game, "first"))
                .contains("a", "pz", "pz1", "pak1")
                .doesNotContain("pak2", "e");
        assertThat(picks(referee, game, "vanguard")).contains("pak2").doesNotContain("pz", "pz1", "pak1");
    }

    @Test
    void theRefereesMenuSaysWhoseEachUnitIs() {
        TestGame game = TestGame.of(SERVER, stonne);

        var form = game.signInReferee().open(game.path("/desk/rulings")).press("Place units");

        assertThat(form.select("option[value=a1]").text()).contains("I Battalion");
    }

    @Test
    void everyRuleHasItsAnchorEvenWhenItIsOff() {
        TestGame game = TestGame.of(
                SERVER, stonne.replaceFirst("(?m)^rules:.*\\n( .*\\n)*", "") + "rules: {preset: essentials}\n");
        List<Rule> rules = SERVER.bean(RefereeViewService.class)
                .setup(game.desk())
                .system()
                .catalogue()
                .rules();

        var page = game.signInReferee().open(game.path("/rules"));

        assertThat(page.select("#not-in-force li")).isNotEmpty();
        assertThat(page.select("[id]").eachAttr("id"))
                .containsAll(rules.stream().map(Rule::key).toList());
    }

    private static List<String> picks(Person referee, TestGame game, String seat) {
        return referee.open(game.path("/seats/" + seat + "/orders"))
                .select("#tray-units [data-words]")
                .eachAttr("data-words");
    }
}
