package fieldpost.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.Battle;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.files.yaml.YamlReader;
import fieldpost.simulation.cases.CaseScenario;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a side is told that it could see from a hex. */
class InSightTest {
    /** A wood hides the eastern end from blue. */
    private static final String STRIP = """
            map: . . w . . . . . .
            units: |
              blue first    b1 rifle-platoon 0101
              red  garrison r1 mortar 0901
            """;

    @Test
    void woodsAndNightShortenIt() {
        assertThat(columnsSeenFrom(9, deploy(STRIP), "blue")).containsExactly(3, 4, 5, 6, 7, 8, 9);
        assertThat(columnsSeenFrom(9, deploy(STRIP + "night: [\"07:00\", \"09:00\"]\n"), "blue"))
                .containsExactly(7, 8, 9);
    }

    @Test
    void smokeCountsOnlyForTheSideThatKnowsOfIt() {
        Battle<?> smoky = deploy(STRIP)
                .resolve(List.of(Submission.of("garrison", 0, """
                        opsheet stand hasty-defence
                          units r1
                          zone 0501-0901
                          objective 0901
                          failure 0901
                        end
                        unit r1 smoke 0601
                        """)), List.of())
                .next()
                .resolve(List.of(), List.of())
                .next();

        assertThat(columnsSeenFrom(9, smoky, "red")).containsExactly(6, 7, 8, 9);
        assertThat(columnsSeenFrom(9, smoky, "blue")).containsExactly(3, 4, 5, 6, 7, 8, 9);
    }

    private static Battle<?> deploy(String text) {
        return CaseScenario.of(YamlReader.read("the case", text), Fieldpost.SYSTEMS)
                .deploy((turn, key, count, faces) -> 1, List.of());
    }

    private static List<Integer> columnsSeenFrom(int column, Battle<?> battle, String side) {
        return battle.view(side).inSightFrom(new Hex(column, 1)).stream()
                .map(Hex::column)
                .toList();
    }
}
