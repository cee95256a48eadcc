package fieldpost.files.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.scenario.ScenarioEntry;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ScenarioDraftTest {
    private static final String FILE = """
            # A sketch
            format: 1 # the first
            title: "No # comment"

            sides:
              # The attacker
              - id: blue
                units:
                  - {id: a1, hex: 0103} # the point
                  # The rest
                  - {id: a2, hex: 12.10}
            orders: |
              seat blue
              # not the file's

            moon: full
            # The end
            """;

    @Test
    void anUntouchedFileComesBackToTheByte() {
        String odd = FILE.replace("format: 1", "format:    1");
        assertThat(ScenarioDraft.of(odd).with(YamlPath.of("moon"), "full").text())
                .isEqualTo(odd);
    }

    @Test
    void anEditKeepsCommentsAndAllOtherValues() {
        assertThat(ScenarioDraft.of(FILE)
                        .with(YamlPath.of("sides", 0, "units", 0, "hex"), "0204")
                        .text())
                .isEqualTo(FILE.replace("0103", "0204"));
    }

    @Test
    void keysAndListsAreMadeOnTheWay() {
        ScenarioDraft edited = ScenarioDraft.of("format: 1\nmoon: full")
                .without(YamlPath.of("moon"))
                .plus(
                        YamlPath.of("victory", "objectives"),
                        ScenarioEntry.ofKeys("", List.of(ScenarioEntry.ofText("place", "Mill, old"))));
        assertThat(edited.text()).isEqualTo("format: 1\nvictory:\n  objectives:\n    - {place: \"Mill, old\"}\n");
    }

    @Test
    void everyBundledScenarioSurvivesAnEdit() {
        for (String name : ScenarioFile.bundledNames(Fieldpost.SYSTEMS)) {
            String text = ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow();
            ScenarioDraft edited = ScenarioDraft.of(text).with(YamlPath.of("title"), "Another");

            assertThat(content(ScenarioDraft.of(edited.text()).root())).isEqualTo(content(edited.root()));
            assertThat(edited.text().chars().filter(sign -> sign == '#').count())
                    .as(name)
                    .isEqualTo(text.chars().filter(sign -> sign == '#').count());
        }
    }

    @Property(seed = "6", tries = 500)
    void anyTextStaysText(
            @ForAll
                    @StringLength(min = 1, max = 12)
                    @Chars({
                        'a', '0', ' ', '\n', '\r', '\t', '#', ':', '-', '"', '\'', '\\', '{', ',', '|', '&', 'é', 0xA0,
                        0x85, 0x2028
                    })
                    String text) {
        ScenarioDraft edited = ScenarioDraft.of(FILE)
                .with(YamlPath.of("title"), ScenarioEntry.ofText("", text))
                .with(YamlPath.of("sides", 0, "units", 1, "name"), ScenarioEntry.ofText("", text))
                .with(YamlPath.of("places", text), "0101");

        assertThat(content(ScenarioDraft.of(edited.text()).root())).isEqualTo(content(edited.root()));
    }

    private static List<Object> content(ScenarioEntry entry) {
        return List.of(
                entry.shape(),
                entry.value(),
                entry.children().stream()
                        .map(child ->
                                List.of(entry.shape() == ScenarioEntry.Shape.KEYS ? child.name() : "", content(child)))
                        .toList());
    }
}
