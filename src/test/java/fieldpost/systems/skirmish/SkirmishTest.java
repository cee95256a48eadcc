package fieldpost.systems.skirmish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.OrderTemplate;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.simulation.ScriptedGame;
import fieldpost.simulation.rehearsal.Rehearsal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SkirmishTest {
    private static final String DUEL = """
    format: 1
    system: skirmish
    map: {terrain: [., ., .]}
    sides:
      - id: blue
        heroes: 1
        formations: [{id: first, units: [{id: b1, type: riflemen, men: 1, hex: 0101}]}]
      - id: red
        formations: [{id: second, units: [{id: r1, type: riflemen, men: 1, hex: 0103}]}]
    """;

    private static GameSetup<?> read(String scenario) {
        return ScenarioFile.read(scenario, Fieldpost.SYSTEMS);
    }

    /** How the first event of a type ends, over every fall of some dice. Each is named by its purpose, actor and faces. */
    private static Map<String, Integer> outcomes(String scenario, String conduct, String type, List<String> dice) {
        GameSetup<?> setup = read(scenario);
        List<Submission> orders = List.of(
                Submission.of("first", 0, "opsheet a\nunits b1\n" + conduct + "\nend"),
                Submission.of("second", 0, "opsheet a\nunits r1\nhold-fire\nend"));
        List<Map<String, Integer>> falls = List.of(Map.of());
        for (String die : dice) {
            falls = falls.stream()
                    .flatMap(fall -> IntStream.rangeClosed(1, Integer.parseInt(die.replaceAll(".* d", "")))
                            .mapToObj(face -> {
                                Map<String, Integer> more = new HashMap<>(fall);
                                more.put(die, face);
                                return more;
                            }))
                    .toList();
        }
        Map<String, Integer> counts = new HashMap<>();
        for (Map<String, Integer> fall : falls) {
            DiceSource luck = (turn, key, count, faces) ->
                    count > 0 ? 1 : fall.getOrDefault(key.purpose() + " " + key.actor() + " d" + faces, 1);
            List<Event> events = setup.deploy(luck, List.of())
                    .resolve(orders, List.of())
                    .next()
                    .resolve(List.of(), List.of())
                    .resolution()
                    .truth()
                    .events();
            counts.merge(
                    events.stream()
                            .filter(event -> event.type().equals(type))
                            .findFirst()
                            .orElseThrow()
                            .working()
                            .result()
                            .toString(),
                    1,
                    Integer::sum);
        }
        return counts;
    }

    /** A d6 and a d4 make 2 to 7 in 1, 2, 3, 4, 4 and 4 ways. A d8 beats those by 1 in 18 ways, by 2 in 14 and by 3 in 10. */
    @Test
    void aTrainedManAtShortRangeHitsIn52Of192Falls() {
        assertThat(outcomes(DUEL, "", "volley", List.of("shot b1 d8", "range b1 d6", "cover b1 d4")))
                .isEqualTo(Map.of("no hits", 140, "1 grazed", 18, "1 wounded", 14, "1 disabled", 10, "1 killed", 10));
    }

    /** The higher of the two is at most 1 to 6 in 1, 4, 9, 16, 20 and 24 ways. */
    @Test
    void againstTheHigherDieHeHitsIn98() {
        assertThat(outcomes(
                        DUEL + "rules: {higher-die: on}",
                        "",
                        "volley",
                        List.of("shot b1 d8", "range b1 d6", "cover b1 d4")))
                .isEqualTo(Map.of(
                        "no hits", 94, "1 grazed", 24, "1 wounded", 24 + 20, "1 disabled", 16 + 9, "1 killed", 4 + 1));
    }

    /** Two d8 differ by n in 8 − |n| ways, and the charge adds 1. */
    @Test
    void aChargeBetweenEqualsWinsIn36Of64Falls() {
        assertThat(outcomes(DUEL, "charge", "melee", List.of("melee b1 d8", "melee r1 d8")))
                .isEqualTo(Map.of(
                        "defender killed",
                        3,
                        "defender disabled",
                        7,
                        "defender wounded",
                        11,
                        "defender pushed back",
                        15,
                        "a tie, which goes on",
                        7,
                        "attacker pushed back",
                        11,
                        "attacker wounded",
                        7,
                        "attacker disabled",
                        3));
    }

    @Test
    void aForceIsHeldToItsBudgetAndItsNumbers() {
        assertThatThrownBy(() -> read(DUEL.replace("heroes: 1", "budget: 11")))
                .hasMessageContaining("Line 6")
                .hasMessageContaining("costs 12 points, 1 over its budget of 11");
        assertThatThrownBy(() -> read(DUEL.replace("men: 1,", "men: 13,"))).hasMessageContaining("from 1 to 12");
        String nine = IntStream.range(0, 9)
                .mapToObj(n -> "{id: s" + n + ", type: sailors, hex: 0101}, ")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read(DUEL.replace("{id: b1", nine + "{id: b1")))
                .hasMessageContaining("may have 100 men, and blue has 109");
    }

    @Test
    void aCampaignLearnsThatAHeroWasUsed() {
        Battle<?> before = read(DUEL).deploy(Seed.ofPhrase("hero"), List.of());
        Battle<?> after = before.resolve(List.of(Submission.of("blue", 0, "hero b1")), List.of())
                .next();
        assertThat(List.of(usedHero(before, "blue"), usedHero(after, "blue"), usedHero(after, "red")))
                .containsExactly(false, true, false);
    }

    @Test
    void aHeroIsOfferedOnlyInTheOpeningOrdersOfASideThatHasOne() {
        GameSetup<?> setup = read(DUEL);
        Battle<?> battle = setup.deploy(Seed.ofPhrase("hero"), List.of());
        BiFunction<String, Integer, String> template = (side, turn) -> OrderTemplate.of(
                setup.orders().inTurn(turn, statement -> battle.view(side).hasUseFor(side, statement)),
                "any",
                Grammar.Writer.FORMATION,
                turn,
                Language.ENGLISH);

        assertThat(template.apply("blue", 0)).contains("# hero ", "# opsheet ");
        assertThat(template.apply("blue", 1)).contains("# opsheet ").doesNotContain("hero");
        assertThat(template.apply("red", 0)).doesNotContain("hero");
    }

    @Test
    void aRuleThatIsVotedOffLeavesNoLineAndNoUselessWeapon() {
        DiceSource jams = (turn, key, count, faces) -> key.purpose().equals("jam") ? faces : 1;
        Battle<?> battle = read(DUEL.replace("hex: 0101", "hex: 0101, order: line"))
                .deploy(jams, List.of())
                .resolve(List.of(), List.of())
                .next()
                .resolve(List.of(), List.of())
                .next();
        Function<Battle<?>, String> state = now -> {
            OwnUnit unit = now.view("blue").situation().units().get(0);
            return (unit.mode() + " " + unit.remark()).strip();
        };

        assertThat(state.apply(battle)).isEqualTo("line 1 man with a useless weapon.");
        assertThat(state.apply(without("jams", without("line-formation", battle))))
                .isEqualTo("skirmish");
    }

    private static <S> Battle<S> without(String rule, Battle<S> battle) {
        return new Battle<>(battle.setup().with(battle.setup().turning(rule, false)), battle.state(), battle.luck());
    }

    @Test
    void aReportCountsInMen() {
        GameSetup<?> setup = read(DUEL);
        Report report =
                setup.deploy(Seed.ofPhrase("men"), List.of()).view("blue").situation();

        assertThat(SeatReport.report(report, setup.scenario().map(), "blue", Language.ENGLISH)
                        .text(ReportPostscript.NONE))
                .contains("1 of 1 man", "  Men  ")
                .doesNotContainIgnoringCase("step");
    }

    private static <S> boolean usedHero(Battle<S> battle, String side) {
        return battle.setup().umpire().hasUsedHero(battle.state(), side);
    }

    @Test
    void aRehearsalMeetsOnlyTheEnemiesThatAreSupposed() {
        GameSetup<?> setup = read(DUEL);
        List<Submission> orders = List.of(Submission.of("first", 0, "opsheet a\nunits b1\nobjective 0103\nend"));
        RehearsalUmpire table = Rehearsal.table(
                setup.system(), setup.deploy(Seed.ofPhrase("any"), List.of()).view("blue"), orders);
        DiceSource deadly = (turn, key, count, faces) ->
                key.purpose().equals("shot") && !key.side().equals("blue") ? faces : 1;
        assertThat(table.play(List.of(), List.of(), 1, deadly)
                        .get(1)
                        .stands()
                        .get(0)
                        .goals())
                .containsExactly(new RehearsalScene.Goal("a", "0103", true));
        List<PencilledEnemy> gun = List.of(new PencilledEnemy("machine-gun", 3, "skirmish", new Hex(1, 3), null));
        assertThat(table.play(List.of(), gun, 1, deadly).get(1).stands().get(0).losses())
                .isEqualTo(1);
    }

    @Test
    void theStockPlansOfLandingPartyGiveAFight() {
        GameSetup<?> setup =
                read(ScenarioFile.bundled("landing-party", Fieldpost.SYSTEMS).orElseThrow());
        ScriptedGame match = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("landing"));
        assertThat(match.playTo(99))
                .flatMap(Resolution::reports)
                .flatMap(Report::findings)
                .isEmpty();
        assertThat(List.of("russian", "colonial"))
                .allSatisfy(side -> assertThat(match.battle().stepsLost(side)).isGreaterThan(5));
    }

    @Test
    void aSetUpAreaMustBeClearOfTheEnemy() {
        assertThatThrownBy(() -> read(DUEL.replace("id: first,", "id: first, deploy: [0101-0103],")))
                .hasMessageContaining("both sides could start in 0103");
        Battle<?> battle = read(DUEL.replace("id: first,", "id: first, deploy: [0101-0102],"))
                .deploy(Seed.ofPhrase("1"), List.of());

        assertThat(battle.check(new Ruling("place red r1 at 0102", "Closer.")))
                .singleElement()
                .asString()
                .contains("The enemy may deploy in 0102");
    }
}
