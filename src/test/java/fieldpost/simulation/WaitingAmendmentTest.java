package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.cases.CaseScenario;
import fieldpost.systems.platoon.staff.Plans;
import fieldpost.systems.platoon.staff.ReturnedOpsheets;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a commander sees of an amendment that waits. The rule's cases say when it takes effect. */
class WaitingAmendmentTest {

    private static final String FIELD = """
            rules: {opsheet-delay: on}
            map: . . . . . . . .
            units: |
              blue first  a1 rifle-platoon 0101 company=a
              blue first  b1 rifle-platoon 0201 company=b
              blue second c1 rifle-platoon 0701
            """;
    private static final String HOLD = """
            opsheet hold prepared-defence
              units a b
              zone 0101-0501
              objective 0101 0201
              failure 0101
              %s
            end
            """;
    private static final String STAY = """
            opsheet stay hasty-defence
              units c1
              zone 0601-0801
              objective 0701
              failure 0801
              %s
            end
            """;

    private final GameSetup<?> setup = CaseScenario.of(YamlReader.read("the case", FIELD), Fieldpost.SYSTEMS);
    private final DiceSource ones = (turn, key, count, faces) -> 1;
    private final Battle<?> standing = after(
            setup.deploy(ones, List.of()),
            Submission.of("first", 0, HOLD.formatted("if turn 9 then b declare-failure")),
            Submission.of("second", 0, STAY.formatted("")));
    private final Battle<?> amending = after(
            standing,
            Submission.of("first", 1, HOLD.formatted("task a objective 0401\nfire hold\nif turn 8 then dig")));

    @Test
    void theMapDrawsWhatIsNewAsPending() {
        assertThat(amending.view("blue").situation().marks())
                .filteredOn(MapMark::pending)
                .extracting(MapMark::kind)
                .containsExactlyInAnyOrder(MapMark.Kind.OBJECTIVE, MapMark.Kind.ROUTE);
    }

    @Test
    void theTextInForceHasWhatChangedAtOnceAndCanBeSentAgain() {
        List<OpsheetStatus> both = holds(amending);
        assertThat(both).extracting(OpsheetStatus::units).containsExactly(List.of("a1", "b1"), List.of("a1"));
        String inForce = both.get(0).text();
        assertThat(inForce)
                .contains("fire hold", "if turn 8 then dig", "if turn 9 then b declare-failure")
                .doesNotContain("task");

        Submission again = Submission.of("first", 2, inForce);
        assertThat(amending.view("blue").check(List.of(again)).findings()).isEmpty();
        assertThat(holds(after(amending, again)))
                .extracting(OpsheetStatus::text)
                .containsExactly(inForce);
    }

    @Test
    void agreeingWithANeighbourHoldsAtOnceAndCostsTheAmendmentNoTime() {
        Submission asking = Submission.of("second", 2, STAY.formatted("fire-into first 0501"));
        Submission agreeing = Submission.of(
                "first",
                2,
                amending.view("blue").check(List.of(asking)).petitions().get(0).agreed());

        List<OpsheetStatus> agreed = holds(after(amending, asking, agreeing));

        assertThat(agreed).hasSize(2).allMatch(each -> each.text().contains("allow-fire second 0501"));
        assertThat(agreed.get(1).status())
                .isEqualTo(holds(after(amending)).get(1).status());
    }

    @Test
    void anOpsheetThatWasReturnedUnderTheFirstFormatKeepsItsDate() {
        Plans.Saved plans = Saves.read("""
                {"format": 1, "value": {"plans": [], "duties": {}, "accepted": 0, "failed": [], "reached": [],
                  "returned": [{"formation": "first", "name": "go", "turn": 3}]}}""", Plans.Saved.class);

        assertThat(plans.returned()).containsExactly(new ReturnedOpsheets.Saved("first", "go", 3, 3, null));
        assertThat(plans.waitingAmendments()).isEmpty();
    }

    /** Each turn is saved and read again, as a server does. */
    private Battle<?> after(Battle<?> battle, Submission... orders) {
        Battle<?> next = battle.resolve(List.of(orders), List.of()).next();
        return Saves.resume(setup, Saves.write(next.state()), ones);
    }

    private static List<OpsheetStatus> holds(Battle<?> battle) {
        return battle.view("blue").situation().opsheets().stream()
                .filter(opsheet -> opsheet.name().equals("hold"))
                .toList();
    }
}
