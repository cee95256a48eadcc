package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.Ruling;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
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
    void itGoesByTheRefereesRulingOnAContact() {
        assertThat(rulesBrokenByAMoveAfter(List.of())).containsExactly("move-under-contact");
        assertThat(rulesBrokenByAMoveAfter(List.of(new Ruling("contact blue C1 insignificant", "A patrol."))))
                .isEmpty();
    }
}
