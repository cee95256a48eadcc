package fieldpost.systems.initiative;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.EventGroup;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RehearsalUmpire;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Working;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.PencilledEnemy;
import fieldpost.engine.view.RehearsalScene;
import fieldpost.engine.view.Report;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import fieldpost.simulation.rehearsal.Rehearsal;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Battalion;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InitiativeTest {
    private static final String DUEL = """
            format: 1
            system: initiative
            tables: {turn: {cycles: 1}}
            map: {terrain: . . . . . . . . . . . ~}
            sides:
              - id: blue
                formations:
                  - id: first
                    units:
                      - {id: b1, type: infantry-battalion, hex: 0401}
                      - {id: b2, type: infantry-battalion, hex: 0201, stands: 8}
              - id: red
                formations:
                  - id: guard
                    units:
                      - {id: r1, type: infantry-battalion, hex: 0701}
                      - {id: r2, type: infantry-battalion, hex: 1101}
            """;

    /** What comes of turn 1 for each of the hundred faces of one roll, while all others show 1. */
    private static Map<String, Long> outcomes(
            String scenario, String purpose, String actor, Function<Resolution<?>, Object> outcome) {
        GameSetup<?> setup = ScenarioFile.read(scenario, Fieldpost.SYSTEMS);
        List<Submission> orders = List.of(Submission.of("first", 0, "opsheet stay\nunits b2\nrally\nend"));
        return IntStream.rangeClosed(1, 100)
                .mapToObj(face -> {
                    DiceSource luck = (turn, key, count, faces) ->
                            key.purpose().equals(purpose) && key.actor().equals(actor) && count == 0 ? face : 1;
                    return outcome.apply(setup.deploy(luck, List.of())
                                    .resolve(orders, List.of())
                                    .next()
                                    .resolve(List.of(), List.of())
                                    .resolution())
                            .toString();
                })
                .collect(Collectors.groupingBy(each -> each, Collectors.counting()));
    }

    private static Working first(Resolution<?> turn, String type) {
        return turn.truth().events().stream()
                .filter(event -> event.type().equals(type))
                .findFirst()
                .orElseThrow()
                .working();
    }

    @ParameterizedTest
    @CsvSource({"infantry, 9, 50", "weapons, 9, 60", "anti-tank, 9, 70", "tank, 9, 70", "tank, 6, 60", "tank, 3, 50"})
    void aCompanyHitsAsOftenAsIsStated(String type, int stands, long hits) {
        String scenario = DUEL.replace("b1, type: infantry", "b1, stands: " + stands + ", type: " + type);

        assertThat(outcomes(scenario, "fire", "b1", turn -> first(turn, "fire").result()))
                .containsEntry("hit", hits);
    }

    @Test
    void theNumberThatMustHitIsTwoThreeOrFourInThirds() {
        assertThat(outcomes(
                        DUEL,
                        "must-hit",
                        "",
                        turn -> first(turn, "initiative").inputs().get(0).value()))
                .isEqualTo(Map.of("2", 33L, "3", 33L, "4", 34L));
    }

    @Test
    void damageRallyAndSupportEachComeSeventyTimesInAHundred() {
        assertThat(outcomes(
                        DUEL,
                        "damage",
                        "r1",
                        turn -> turn.reportFor("red").units().get(0).steps()))
                .isEqualTo(Map.of("7", 70L, "8", 30L));
        assertThat(outcomes(DUEL, "rally", "b2", turn -> first(turn, "rally").result()))
                .containsEntry("a stand returns", 70L);
        assertThat(outcomes(
                        DUEL.replace("0701", "0501"),
                        "support",
                        "b2",
                        turn -> first(turn, "support").result()))
                .containsEntry("comes in", 70L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hex: 1101     | hex: 1201      | r2 cannot stand in 1201
            hex: 1101     | hex: 0701      | a hex holds one battalion
            id: r2        | id: r1         | is used twice
            stands: 8     | stands: 10     | from 1 to 9
            {cycles: 1}   | {cycle: 1}     | nearest known key is "cycles"
            r2, type: inf | r2, type: imf  | Did you mean "infantry-battalion"
            """)
    void aFaultyScenarioIsToldWhatIsWrong(String sound, String faulty, String message) {
        assertThatThrownBy(() -> ScenarioFile.read(DUEL.replace(sound, faulty), Fieldpost.SYSTEMS))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"glitz-and-gritz, 54, 42", "breakthrough, 135, 135"})
    void aBundledScenarioHasTheAuthorsForces(String name, int attackers, int defenders) {
        GameSetup<?> setup =
                ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        Battle<?> battle = setup.deploy(Seed.ofPhrase("any"), List.of());

        assertThat(Stream.of("attacker", "defender")
                        .map(side -> ((InitiativeView) battle.view(side))
                                .division().all().stream()
                                        .mapToInt(Battalion::stands)
                                        .sum()))
                .as("stands, with the reinforcements")
                .containsExactly(attackers, defenders);
    }

    @ParameterizedTest
    @ValueSource(strings = {"glitz-and-gritz", "breakthrough"})
    void theStockPlansGiveAFight(String name) {
        GameSetup<?> setup =
                ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        List<Resolution<?>> turns = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("fight")).playTo(99);

        assertThat(turns)
                .flatExtracting(Resolution::reports)
                .flatExtracting(Report::findings)
                .isEmpty();
        assertThat(turns.stream()
                        .flatMap(turn -> turn.truth().events().stream())
                        .map(Event::type))
                .contains("fire", "return-fire", "close-combat", "support", "damage", "rally", "reveal");
        assertThat(turns.get(turns.size() - 1).truth().result()).isNotNull();
        for (Resolution<?> turn : turns) {
            List<EventGroup> episodes = EventGroup.of(turn.truth().events());
            assertThat(episodes)
                    .flatExtracting(EventGroup::events)
                    .isEqualTo(turn.truth().events());
            assertThat(episodes)
                    .filteredOn(episode -> episode.has("close-fire"))
                    .allSatisfy(episode -> assertThat(episode.events())
                            .as("a close combat is one line of the review")
                            .filteredOn(event -> event.type().equals("close-combat"))
                            .extracting(Event::text)
                            .containsExactly(episode.title()));
            assertThat(episodes)
                    .filteredOn(episode -> episode.has("fire"))
                    .allMatch(episode -> episode.has("initiative"));
        }
    }

    @Test
    void whenHidingIsVotedOffTheHiddenAreSeen() {
        GameSetup<?> setup = ScenarioFile.read(DUEL.replace("hex: 1101", "hex: 1101, hidden: true"), Fieldpost.SYSTEMS);
        Battle<?> battle = setup.deploy((turn, key, count, faces) -> faces, List.of())
                .resolve(List.of(), List.of())
                .next();

        assertThat(battle.resolve(List.of(), List.of())
                        .resolution()
                        .reportFor("blue")
                        .contacts())
                .hasSize(1);
        assertThat(without("hidden-defenders", battle)
                        .resolve(List.of(), List.of())
                        .resolution()
                        .reportFor("blue")
                        .contacts())
                .hasSize(2);
    }

    private static <S> Battle<S> without(String rule, Battle<S> battle) {
        return new Battle<>(battle.setup().with(battle.setup().turning(rule, false)), battle.state(), battle.luck());
    }

    @Test
    void aRehearsalMeetsWhatIsPencilledInAndNothingElse() {
        GameSetup<?> setup = ScenarioFile.read(DUEL, Fieldpost.SYSTEMS);
        DiceSource ones = (turn, key, count, faces) -> 1;
        RehearsalUmpire table = Rehearsal.table(
                setup.system(),
                setup.deploy(ones, List.of()).view("blue"),
                List.of(Submission.of("first", 0, "opsheet go\nunits b1\nobjective 0901\nclose\nend")));
        var ambush = new PencilledEnemy("tank-battalion", 9, "hidden", new Hex(8, 1), null);

        RehearsalScene.Stand unopposed =
                table.play(List.of(), List.of(), 1, ones).get(1).stands().get(0);
        RehearsalScene opposed = table.play(List.of(), List.of(ambush), 1, ones).get(1);

        assertThat(unopposed.goals()).containsExactly(new RehearsalScene.Goal("go", "0901", true));
        assertThat(unopposed.losses()).isZero();
        assertThat(opposed.stands().get(0).losses()).isEqualTo(3);
        assertThat(opposed.enemyLosses()).isEqualTo(6);
    }
}
