package fieldpost.simulation.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.wording.Words;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import fieldpost.systems.platoon.Platoon;
import fieldpost.tiny.Patrols;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class BalanceTest {
    private static final RuleSystems SYSTEMS = new RuleSystems(List.of(new Platoon(), new Patrols()));

    private final GameSetup<?> setup =
            ScenarioFile.read(ScenarioFile.bundled("crossroads", SYSTEMS).orElseThrow(), SYSTEMS);

    @Test
    void theFiguresAreThoseOfTheSameGamesPlayedOneByOne() {
        SeriesSummary figures =
                Balance.of(setup, OrderFile.EMPTY, "s").play(4, 3).figures();

        List<List<Resolution<?>>> games = IntStream.rangeClosed(1, 4)
                .mapToObj(number -> new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("s " + number)).playTo(99))
                .toList();
        List<GameResult> results = games.stream()
                .map(game -> game.get(game.size() - 1).truth().result())
                .toList();
        assertThat(figures.wins().get("blue")).isEqualTo((int) results.stream()
                .filter(result -> "blue".equals(result.winner()))
                .count());
        IntSummaryStatistics lost = results.stream()
                .mapToInt(result ->
                        Integer.parseInt(result.text().toString().replaceAll(".*Blue: [^;]*; (\\d+) step.*", "$1")))
                .summaryStatistics();
        assertThat(figures.losses().get("blue").mean())
                .isPositive()
                .isCloseTo(lost.getAverage(), Assertions.within(0.06));
        assertThat(figures.losses().get("blue").most()).isEqualTo(lost.getMax());
        var red = new Truth.Holder("Village", "red");
        assertThat(figures.objectives().get(0).held().get("red"))
                .isEqualTo(IntStream.rangeClosed(0, 12)
                        .mapToObj(turn -> (int) games.stream()
                                .filter(game -> game.get(turn).truth().holders().contains(red))
                                .count())
                        .toList());
    }

    @Test
    void aComparisonIsTheScenarioWithTheRuleOnAndOffWhateverTheThreads() {
        GameSetup<?> without = setup.with(setup.scenario().rules().with("spotting", false));

        BalanceTally odds = Balance.comparing(setup, OrderFile.EMPTY, "", Map.of(), "Spotting")
                .play(3, 1);

        RuleComparison both = odds.comparison().orElseThrow();
        assertThat(both.on()).isEqualTo(odds.figures()).isNotEqualTo(both.off());
        assertThat(both.off())
                .isEqualTo(Balance.of(without, OrderFile.EMPTY, "").play(3, 2).figures());
        assertThat(Balance.comparing(without, OrderFile.EMPTY, "", Map.of(), "spotting")
                        .play(3, 8)
                        .comparison())
                .contains(both);
        assertThat(Saves.read(Saves.write(odds), BalanceTally.class)).isEqualTo(odds);
    }

    @Test
    void anySystemIsWeighedAndWhatSkewsTheFiguresIsSaid() {
        BalanceTally odds = Balance.comparing(
                        ScenarioFile.read(Patrols.scenario() + "  dance\n", SYSTEMS),
                        OrderFile.EMPTY,
                        "",
                        Map.of(),
                        "lanterns")
                .play(2, 2);

        assertThat(odds.figures().wins())
                .containsExactly(Map.entry("town", 0), Map.entry("coast", 0), Map.entry("draw", 2));
        assertThat(odds.cautions())
                .contains(
                        "The Town has no stock plan, and plays without orders.",
                        "With the rule off, orders were set aside for errors in 2 of 2 games.");
    }

    @Test
    void whatCannotBeWeighedIsRefusedWithItsCause() {
        GameSetup<?> idle = ScenarioFile.read(Patrols.scenario().replaceAll("(?s)orders:.*", ""), SYSTEMS);
        assertThatThrownBy(() -> Balance.of(idle, OrderFile.EMPTY, "")).hasMessageContaining("no stock plans");
        assertThatThrownBy(() -> Balance.comparing(setup, OrderFile.EMPTY, "", Map.of(), "hiden-town"))
                .hasMessageContaining("no rule")
                .hasMessageContaining("hidden-town");
        assertThatThrownBy(() -> Balance.comparing(setup, OrderFile.EMPTY, "", Map.of(), "deployment"))
                .hasMessageContaining("base game");
    }

    @Test
    void aRuleDisplacesAnotherWhichCannotThenBeSwitchedOn() {
        Rule fog = new Rule("fog", Words.NONE, Rule.Standing.OPTIONAL, Words.NONE, Words.NONE, List.of("lanterns"));
        Patrols foggy = new Patrols(fog);
        GameSetup<?> night = ScenarioFile.read(Patrols.scenario(), new RuleSystems(List.of(foggy)));

        GameSetup<?> inFog = night.with(night.turning("fog", true));

        assertThat(night.scenario().rules().settings()).containsEntry("lanterns", true);
        assertThat(inFog.scenario().rules().settings()).containsEntry("lanterns", false);
        assertThatThrownBy(() -> Balance.comparing(inFog, OrderFile.EMPTY, "", Map.of(), "lanterns"))
                .hasMessageStartingWith(
                        "The scenario cannot be played with lanterns on. The rules fog and lanterns exclude each other");
    }
}
