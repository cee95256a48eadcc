package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Ruling;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.MapMark;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.cases.CaseScenario;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a case cannot show, as it sees only the findings of turns that have been played. */
class LiveCheckTest {
    private static final String STANDOFF = """
            map: . . . . .
            units: |
              blue first    b1 rifle-platoon 0201
              red  garrison r1 rifle-platoon 0401
            """;

    private static final Submission MARCH = Submission.of("first", 0, """
            opsheet go move
              units b1
              zone 0101-0501
              objective 0501
              failure 0101
            end
            """);

    private static List<String> rulesBrokenByAMoveAfter(List<Ruling> rulings) {
        Battle<?> battle = CaseScenario.of(YamlReader.read("the case", STANDOFF), Fieldpost.SYSTEMS)
                .deploy((turn, key, count, faces) -> 1, List.of())
                .resolve(List.of(MARCH), rulings)
                .next();
        return battle.view("blue").check(List.of(Submission.of("first", 1, "unit b1 move 0101"))).findings().stream()
                .map(Finding::rule)
                .toList();
    }

    @Test
    void itDrawsTheTasksAndTargetsOfConditionsAsNotYetInEffect() {
        Battle<?> battle = CaseScenario.of(YamlReader.read("the case", STANDOFF), Fieldpost.SYSTEMS)
                .deploy((turn, key, count, faces) -> 1, List.of());
        Submission plan = Submission.of("first", 0, """
                opsheet stand hasty-defence
                  units b1
                  zone 0101-0501
                  objective 0201
                  failure 0101
                  if turn 2 then b1 task objective 0301 support 0501
                  if turn 2 then artillery screen 0401 smoke
                  if enemy in 0401-0501 then air hawk enemy 1 area
                end
                """);

        assertThat(battle.view("blue").check(List.of(plan)).marks())
                .filteredOn(MapMark::pending)
                .extracting(MapMark::kind, mark -> mark.label().toString(), MapMark::area)
                .containsExactly(
                        tuple(MapMark.Kind.OBJECTIVE, "b1 (on call)", Area.of(new Hex(3, 1))),
                        tuple(MapMark.Kind.COVERED, "b1 supports (on call)", Area.of(new Hex(5, 1))),
                        tuple(MapMark.Kind.ALTERNATE_ROUTE, "", Area.NONE),
                        tuple(MapMark.Kind.SHELLING, "screen (on call)", Area.of(new Hex(4, 1))),
                        tuple(MapMark.Kind.COVERED, "hawk (on call)", Area.rectangle(new Hex(4, 1), new Hex(5, 1))));
    }

    @Test
    void itGoesByTheRefereesRulingOnAContact() {
        assertThat(rulesBrokenByAMoveAfter(List.of())).containsExactly("move-under-contact");
        assertThat(rulesBrokenByAMoveAfter(List.of(new Ruling("contact blue C1 insignificant", "A patrol."))))
                .isEmpty();
    }
}
