package fieldpost.files.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.tiny.Patrols;
import java.time.LocalTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavesTest {
    record Kept(List<Condition> conditions, Condition one, Finding finding, Area area) {}

    @Test
    void sealedCasesAndAreasComeBackAsTheyWere() {
        Area area = Area.rectangle(new Hex(1, 1), new Hex(8, 6))
                .minus(Area.of(new Hex(3, 3)))
                .plus(Area.of(new Hex(12, 9)));
        Condition either = new Condition.Any(List.of(
                new Condition.Not(new Condition.UnderFire("")), new Condition.TimeReached(LocalTime.of(6, 40))));
        Kept kept = new Kept(
                List.of(either, new Condition.EnemyIn("gun", 0, area)),
                either,
                Finding.unreadable("first", 3, Words.verbatim("No.")),
                area);

        assertThat(Saves.read(Saves.write(kept), Kept.class)).isEqualTo(kept);
    }

    @Test
    void onlyTheComponentsOfARecordAreStored() {
        assertThat(Saves.write(Finding.unreadable("first", 3, Words.verbatim("No."))))
                .isEqualTo("""
                        {"format":2,"value":{"seat":"first","rule":"syntax","severity":"ERROR","line":3,"message":"No.","remedy":null,"quote":""}}""");
    }

    @Test
    void aFrozenScenarioKeepsItsRulesAndASavedBattleGoesOn() {
        RuleSystems systems = new RuleSystems(List.of(new Patrols()));
        FrozenScenario frozen = FrozenScenario.of(Patrols.scenario(), systems);
        String stored = Saves.write(frozen.with(frozen.rules().with("lanterns", false)));
        GameSetup<?> setup = Saves.read(stored, FrozenScenario.class).open(systems);
        Battle.Turn<?> turn = setup.deploy(Seed.ofPhrase("a"), List.of())
                .resolve(List.of(Submission.of("watch", 0, "walk w1 to 0302")), List.of());

        Battle<?> resumed = Saves.resume(setup, Saves.write(turn.next().state()), Seed.ofPhrase("a"));

        assertThat(setup.scenario().rules().isOn(Patrols.LANTERNS)).isFalse();
        assertThat(resumed.view("town").situation().units().get(0).hex()).isEqualTo(new Hex(3, 2));
        assertThat(Saves.read(Saves.write(turn.resolution().truth()), Truth.class))
                .isEqualTo(turn.resolution().truth());
        assertThat(Saves.read(Saves.write(turn.resolution().reportFor("town")), Report.class))
                .isEqualTo(turn.resolution().reportFor("town"));
    }

    @Test
    void aFrozenScenarioKeepsItsNumbersAndGetsThoseThatCameLater() {
        FrozenScenario today = FrozenScenario.of(
                ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        String older =
                today.defaults().replace("    kill: 9\n", "    kill: 7\n").replace("    rounds: 4\n", "");
        assertThat(older).doesNotContain("rounds:");

        ScenarioEntry tables = new FrozenScenario(today.text(), older, today.rules())
                .open(Fieldpost.SYSTEMS)
                .scenario()
                .source()
                .get("tables");

        assertThat(tables.get("point-fire").get("kill").text()).isEqualTo("7");
        assertThat(tables.get("assault").get("rounds").text()).isEqualTo("4");
    }

    @Test
    void aLaterFormatIsRefusedByName() {
        assertThatThrownBy(() -> Saves.read("{\"format\":99,\"value\":{}}", Truth.class))
                .hasMessageContaining("format 99");
    }

    @Test
    void aComponentThatIsMissingOrUnknownIsAFaultAndNotANull() {
        String saved = Saves.write(new GameResult(null, Words.verbatim("A draw.")));

        assertThatThrownBy(() -> Saves.read(saved.replace(",\"text\":\"A draw.\"", ""), GameResult.class))
                .hasMessageContaining("text");
        assertThatThrownBy(() -> Saves.read(saved.replace("\"text\"", "\"score\":3,\"text\""), GameResult.class))
                .hasMessageContaining("score");
    }
}
