package fieldpost.files.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.wording.Words;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.systems.platoon.rules.PrintedTables;
import fieldpost.systems.platoon.rules.Theatre;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GroundKindsTest {
    private static final RuleSystems SYSTEMS = Fieldpost.SYSTEMS;
    private static final String BATTLE = """
            format: 1
            %s
            map: {terrain: [..w., ....], %s}
            sides:
              - {id: blue, formations: [{id: first, units: [{id: a, type: rifle-platoon, hex: 0101}]}]}
              - {id: red, formations: [{id: second, units: [{id: c, type: rifle-platoon, hex: 0402}]}]}
            """;

    private static List<String> woods(GameSetup<?> setup) {
        return PrintedTables.of(Theatre.of(setup.scenario())).get(0).rows().get(3).stream()
                .map(Words::toString)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            terrain-kinds: {marsh: {sign: M}} | | 2 | mountain and marsh both have the sign "m"
            terrain-kinds: {open: {sign: w}} | | 2 | open and woods both have the sign "w"
            terrain-kinds: {marsh: {foot: 3}} | | 2 | "sign" is missing from marsh
            terrain-kinds: {marsh: {sign: ss}} | | 2 | a sign is one letter
            terrain-kinds: {marsh: {sign: s, foot: 0}} | | 2 | from 1 to 99, or road, not "0"
            terrain-kinds: {marsh: {sign: s, colour: mud}} | | 2 | a colour is written as
            terrain-kinds: {marsh: {sign: s, stand: 1}} | | 2 | The nearest known key is "stands"
            terrain-kinds: {a/b: {sign: s}} | | 2 | the name of a kind is
            hexside-kinds: {bocage: {tracked: never}} | | 2 | road or closed, not "never"
            title: x | hexsides: {brook: [[0101, 0201]]} | 3 | "brook" is no kind of hexside
            title: x | hexsides: {wall: [[0101, 0301]]} | 3 | 0101 and 0301 are not neighbours
            title: x | hexsides: {wall: [0101, 0201]} | 3 | a pair of hexes in brackets of its own
            title: x | hexsides: {wall: [[0102, 0103]]} | 3 | the hex 0103 is off the map
            system: initiative | hexsides: {wall: [[0101, 0201]]} | 3 | the initiative system has no rules for hexsides
            """)
    void aFaultIsNamedWithItsLine(String key, String ofMap, int line, String message) {
        String text = BATTLE.formatted(key, Objects.toString(ofMap, ""));

        assertThatThrownBy(() -> ScenarioFile.read(text, SYSTEMS))
                .hasMessageContaining("ine " + line)
                .hasMessageContaining(message);
    }

    @Test
    void theMovementTableChangesAKindUnlessTheKindItselfSaysOtherwise() {
        String text = BATTLE.formatted(
                "tables: {movement: {terrain: {woods: {tracked: 9, horse: 8}}}}\nterrain-kinds: {woods: {horse: 7}}",
                "");

        assertThat(woods(ScenarioFile.read(text, SYSTEMS)))
                .containsExactly("woods", "partly protective", "1", "1", "9", "road only", "7", "wooded");
    }

    @Test
    void aGameKeepsTheCostsThatItFrozeInItsMovementTable() {
        FrozenScenario today = FrozenScenario.of(BATTLE.formatted("", ""), SYSTEMS);
        String defaults = today.defaults()
                .replace(StockGround.TEXT, "")
                .replace("    climb:", "    terrain: {woods: {tracked: 5}}\n    climb:");

        assertThat(woods(new FrozenScenario(today.text(), defaults, today.rules()).open(SYSTEMS)))
                .containsSequence("1", "5", "road only");
    }
}
