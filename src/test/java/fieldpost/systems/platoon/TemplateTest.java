package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.map.Hex;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.systems.platoon.rules.FireTemplate;
import fieldpost.systems.platoon.rules.Theatre;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TemplateTest {

    @Test
    void threeOfNineResultsFallOnTheAimAndOneOnEachNeighbour() {
        FireTemplate template = FireTemplate.of(Theatre.of(ScenarioFile.read(
                        ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS)
                .scenario()));
        Hex aim = new Hex(5, 5);
        List<Hex> expected = new ArrayList<>(List.of(aim, aim, aim));
        expected.addAll(aim.neighbours());

        assertThat(IntStream.rangeClosed(1, template.faces())
                        .mapToObj(face -> template.fall(aim, face).orElseThrow()))
                .hasSize(9)
                .containsExactlyInAnyOrderElementsOf(expected);
    }
}
