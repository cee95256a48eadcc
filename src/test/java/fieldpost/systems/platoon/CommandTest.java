package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import fieldpost.systems.platoon.rules.BaseRule;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Order cards, signal flares and the statements on offer, beyond what a rule case can say. */
class CommandTest {

    private static final String FIELD = """
            format: 1
            turns: 3
            rules: {%s}
            map: {terrain: ". . . . . . w w w ."}
            sides:
              - {id: blue, base: 0101, %s formations: [{id: first, units: [{id: a1, type: rifle-platoon, hex: 0301}]}]}
              - {id: red, formations: [{id: second, units: [{id: r1, type: rifle-platoon, hex: 0901}]}]}
            """;

    private static GameSetup<?> field(String rules, String blue) {
        return ScenarioFile.read(FIELD.formatted(rules, blue), Fieldpost.SYSTEMS);
    }

    private static List<Resolution<?>> play(GameSetup<?> setup, String orders, String purpose, int face) {
        DiceSource luck = (turn, key, count, faces) -> key.purpose().equals(purpose) ? face : 1;
        return new ScriptedGame(setup, setup.scenario().orders("seat first\nturn 1\n" + orders), luck).playTo(2);
    }

    private static long facesThatPutOn(String opsheet, GameSetup<?> setup, String orders, String purpose) {
        return IntStream.rangeClosed(1, 6)
                .filter(face -> opsheet.equals(play(setup, orders, purpose, face)
                        .get(2)
                        .reportFor("blue")
                        .units()
                        .get(0)
                        .opsheet()))
                .count();
    }

    @ParameterizedTest(name = "{0} changes an order {1} times in 6")
    @CsvSource(delimiter = '|', textBlock = """
            nation: united-states,                                                | 6
            nation: british,                                                      | 5
            nation: commonwealth,                                                 | 5
            nation: german,                                                       | 5
            nation: russian,                                                      | 5
            nation: italian,                                                      | 4
            nation: french,                                                       | 4
            nation: japanese,                                                     | 4
            name: Unnamed,                                                        | 4
            nation: united-states, paratroops: on,                                | 5
            nation: british, beachhead: on, jungle: on,                           | 3
            paratroops: on, civilians: on, beachhead: on, jungle: on,             | 0
            """)
    void theNationalRollsHaveTheirStatedChances(String keys, int sixths) {
        String orders = "opsheet dig prepared-defence\nunits a1\nzone 0101-0501\nobjective 0301\nfailure 0101\nend\n";

        assertThat(facesThatPutOn("dig", field("order-cards: on", keys), orders, "order"))
                .isEqualTo(sixths);
    }

    @Test
    void aUnitObeysAFlareFiveTimesInSix() {
        GameSetup<?> setup = field("signal-flares: on", "");

        assertThat(IntStream.rangeClosed(1, 6)
                        .filter(face -> play(setup, "flare withdraw", "flare", face)
                                        .get(1)
                                        .reportFor("blue")
                                        .units()
                                        .get(0)
                                        .hex()
                                        .column()
                                == 1))
                .containsExactly(2, 3, 4, 5, 6);
    }

    @Test
    void theEnemysMapShowsOnlyTheBlockOfAFlare() {
        GameSetup<?> setup = field("signal-flares: on", "");
        Report red = play(setup, "flare withdraw", "flare", 1).get(1).reportFor("red");

        assertThat(red.marks())
                .filteredOn(mark -> mark.kind() == MapMark.Kind.FLARE)
                .singleElement()
                .satisfies(mark -> {
                    assertThat(setup.scenario().map().grid().label(mark.area())).isEqualTo("0101-0301");
                    assertThat(mark.label()).hasToString("enemy flare");
                });
    }

    @Test
    void statementsAreOfferedOnlyUnderTheirRule() {
        assertThat(keywords("preset: full")).doesNotContain("hand", "card", "give", "take-over", "flare");
        assertThat(keywords("signal-flares: on")).contains("flare").doesNotContain("hand", "card");
        assertThat(keywords("order-cards: on"))
                .contains("hand", "card", "give", "take-over")
                .doesNotContain("flare");
    }

    @Test
    void cancelAndTakeOverAreOfferedOnlyWhileThereIsSomethingToUseThemOn() {
        GameSetup<?> setup = ScenarioFile.read(
                FIELD.formatted("order-cards: on", "")
                        .replace("hex: 0301}", "hex: 0301}, {id: hq, type: headquarters, hex: 0201}"),
                Fieldpost.SYSTEMS);
        Battle<?> opened = setup.deploy(Seed.ofPhrase("offers"), List.of())
                .resolve(List.of(), List.of())
                .next();
        String standby = "opsheet later attack\nunits a1\nzone 0101-0501\nobjective 0501\nfailure 0101\nstandby\nend\n";
        Battle<?> later = opened.resolve(
                        List.of(Submission.of("first", 1, standby)), List.of(new Ruling("remove blue hq", "Overrun")))
                .next();

        assertThat(offered(opened, "first")).contains("opsheet").doesNotContain("cancel", "take-over");
        assertThat(offered(later, "first")).contains("cancel");
        assertThat(offered(later, "blue")).contains("take-over").doesNotContain("cancel");
    }

    private static List<String> offered(Battle<?> battle, String seat) {
        SideView view = battle.view("blue");
        return battle.setup().orders().inTurn(1, statement -> view.hasUseFor(seat, statement)).syntaxes().stream()
                .map(Syntax::keyword)
                .toList();
    }

    @ParameterizedTest(name = "{0} with roads {1}: {2}")
    @CsvSource(delimiter = '|', textBlock = """
            armoured-train | [[0401, 0601]] | true
            medium-tank    | [[0401, 0601]] | true
            medium-tank    | []             | false
            rifle-platoon  | [[0401, 0601]] | false
            """)
    void boardingIsOfferedWhileAVehicleIsSeenOnARoad(String enemy, String roads, boolean offered) {
        GameSetup<?> setup = ScenarioFile.read(
                FIELD.formatted("points-close-combat: on", "")
                        .replace("map: {", "map: {roads: " + roads + ", ")
                        .replace("rifle-platoon, hex: 0901", enemy + ", hex: 0501"),
                Fieldpost.SYSTEMS);
        Battle<?> battle = setup.deploy(Seed.ofPhrase("board"), List.of());

        assertThat(offered(battle, "first").contains("board")).isEqualTo(offered);
    }

    private static List<String> keywords(String rules) {
        return field(rules, "").orders().syntaxes().stream()
                .flatMap(syntax -> Stream.concat(Stream.of(syntax), syntax.clauses().stream()))
                .map(Syntax::keyword)
                .toList();
    }

    @Test
    void cardsTakeThePlaceOfTheDelayAndCannotBeHadWithIt() {
        assertThat(field("order-cards: on", "").scenario().rules().isOn(BaseRule.OPSHEET_DELAY))
                .isFalse();
        assertThatThrownBy(() -> field("order-cards: on, opsheet-delay: on", ""))
                .hasMessageContaining("order-cards and opsheet-delay exclude each other");
    }

    @Test
    void aFormationHasOneHq() {
        String two = FIELD.formatted("preset: full", "")
                .replace("hex: 0301}", "hex: 0301, hq: battalion}, {id: a2, type: mortar, hex: 0201, hq: battalion}");

        assertThatThrownBy(() -> ScenarioFile.read(two, Fieldpost.SYSTEMS))
                .hasMessageContaining("a1 is already the HQ of first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crossroads", "two-bridges", "stonne"})
    void aScenarioWithNoHqPlaysItsStockPlansByCards(String name) {
        GameSetup<?> usual =
                ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        GameSetup<?> setup = usual.with(usual.turning("order-cards", true));
        List<Resolution<?>> turns = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase(name)).playTo(2);

        assertThat(turns.stream()
                        .flatMap(turn -> turn.reports().stream())
                        .flatMap(report -> report.findings().stream()))
                .noneMatch(Finding::isError);
        assertThat(turns.get(0).reports().get(0).opsheets())
                .anyMatch(opsheet ->
                        opsheet.inEffect() && opsheet.type().toString().equals("attack"));
    }
}
