package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OwnUnit;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.cases.CaseScenario;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What was begun under a rule ends with it. Each turn is played twice: with the rule still on, and voted off. */
class RepealsTest {

    private static final DiceSource ONES = (turn, key, count, faces) -> 1;
    private static final String FIELD = """
            rules: {%s: on}
            map: v . . . . v . . . . . . w .
            blue: {sorties: 2, batteries: [{id: guns}]}
            units: |
              blue first    a1 rifle-platoon 0101 hidden
              blue first    mg mg-section    0201
              red  garrison r1 rifle-platoon 1401
            """;
    private static final String HOLD =
            "opsheet hold hasty-defence; units a1 mg; zone 0101-0601; objective 0101; failure 0101; end;";
    private static final String GO =
            "opsheet go attack; units a1 mg; zone 0101-0601; objective 0401; failure 0101; end";

    private record Vote(Resolution<?> kept, Resolution<?> repealed) {}

    /** The orders are of turn 0 and on; the turn after them is the one that is compared. */
    private static Vote vote(String field, String rule, String... orders) {
        GameSetup<?> setup = CaseScenario.of(YamlReader.read("the case", field.formatted(rule)), Fieldpost.SYSTEMS);
        Battle<?> battle = setup.deploy(ONES, List.of());
        for (int turn = 0; turn < orders.length; turn++) {
            battle = battle.resolve(List.of(Submission.of("first", turn, orders[turn].replace(';', '\n'))), List.of())
                    .next();
        }
        GameSetup<?> without = setup.with(setup.scenario().rules().with(rule, false));
        return new Vote(
                battle.resolve(List.of(), List.of()).resolution(),
                Saves.resume(without, Saves.write(battle.state()), ONES)
                        .resolve(List.of(), List.of())
                        .resolution());
    }

    private static Stream<String> types(Resolution<?> turn) {
        return turn.truth().events().stream().map(Event::type);
    }

    private static OwnUnit first(Resolution<?> turn) {
        return turn.reportFor("blue").units().get(0);
    }

    @ParameterizedTest
    @CsvSource({
        "planned-barrage, barrage prep guns 1301 from 1 for 3, barrage",
        "suppression-fire, suppress mg 0601, suppression",
        "interdiction, interdict 1 1201-1401, interdiction"
    })
    void fireThatWasOrderedIsCalledOff(String rule, String order, String event) {
        Vote vote = vote(FIELD, rule, HOLD + order);

        assertThat(types(vote.kept())).contains(event);
        assertThat(types(vote.repealed())).doesNotContain(event);
        assertThat(vote.repealed().reportFor("blue").events())
                .extracting(Observation::text)
                .anyMatch(text -> text.endsWith("since the rule " + rule + " is off."));
    }

    @Test
    void theHiddenComeOut() {
        Vote vote = vote(FIELD, "hidden-town", HOLD);

        assertThat(first(vote.kept()).hidden()).isTrue();
        assertThat(first(vote.repealed()).hidden()).isFalse();
    }

    @Test
    void anOpsheetWaitsNoLonger() {
        Vote vote = vote(FIELD, "opsheet-delay", HOLD, GO);

        assertThat(first(vote.kept()).opsheet()).isEqualTo("hold");
        assertThat(first(vote.repealed()).opsheet()).isEqualTo("go");
    }

    @Test
    void aFailureThatWaitedForItsRollIsDeclared() {
        Vote vote = vote(FIELD, "order-cards", "hand attack 1 withdraw 2;" + GO, "declare-failure go");

        assertThat(types(vote.kept())).doesNotContain(Event.FAILURE);
        assertThat(types(vote.repealed())).contains(Event.FAILURE);
    }

    @Test
    void aHeroSteadiesNobody() {
        String field = """
                system: skirmish
                rules: {%s: on}
                map: . . . . .
                blue: {heroes: 1}
                units: |
                  blue first    a1 riflemen 0101
                  red  garrison r1 riflemen 0501
                """;
        GameSetup<?> setup = CaseScenario.of(YamlReader.read("the case", field.formatted("heroes")), Fieldpost.SYSTEMS);
        String state = Saves.write(setup.deploy(ONES, List.of())
                .resolve(List.of(Submission.of("first", 0, "hero a1")), List.of())
                .next()
                .state());
        List<Ruling> shaken = List.of(new Ruling("morale blue a1 shaken", "So that it checks."));
        GameSetup<?> without = setup.with(setup.scenario().rules().with("heroes", false));

        assertThat(Saves.write(Saves.resume(setup, state, ONES)
                        .resolve(List.of(), shaken)
                        .resolution()
                        .truth()))
                .contains("hero in sight");
        assertThat(Saves.write(Saves.resume(without, state, ONES)
                        .resolve(List.of(), shaken)
                        .resolution()
                        .truth()))
                .doesNotContain("hero in sight");
    }
}
