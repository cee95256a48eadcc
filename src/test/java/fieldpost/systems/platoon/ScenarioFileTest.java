package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.RulePreset;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.Report;
import fieldpost.files.TextFile;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioFileTest {
    private static final String CROSSROADS =
            ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow();

    private static GameSetup<?> read(String text) {
        return ScenarioFile.read(text, Fieldpost.SYSTEMS);
    }

    private static Truth opening(GameSetup<?> setup, String seed) {
        return setup.deploy(Seed.ofPhrase(seed), List.of()).truth();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            height:                     | hieght:                     | The nearest known key is "height"
            hex: 0106                   | hex: 9999                   | 9999 is off the map
            hex: 0106                   | hex: 16                     | a hex from 0101 to 1810
            type: mortar                | type: morter                | The nearest is "mortar"
            observer, hex: 0304}        | observer}                   | "hex" is missing from fo1
            id: a2                      | id: A1                      | used twice
            id: garrison                | id: referee                 | cannot be the id
            hex: 1306}                  | hex: 0106}                  | both sides have units in 0106
            hex: 0304}                  | hex: 0304, hidden: true}    | only in a village
            observer: fo1               | observer: a1                | no observer unit "a1"
            place: Village              | place: Vilage               | Did you mean "Village"?
            preset: full                | hiden-town: off             | The nearest known key is "hidden-town"
            preset: full                | morale: off                 | cannot be switched off
            turns: 12                   | turns: soon                 | a whole number from 1 to 999
            format: 1                   | format: 2                   | reads format 1
            . . . w w . . . . . . . w w | . . . w x . . . . . . . w w | "x" is no terrain sign
            1 2 1 1 1 0 0               | 1 2 1 1 1 0                 | has 17 hexes
            sorties: 1                  | id: green                   | stands twice
            """)
    void aWrongScenarioNamesTheLineAndTheCause(String right, String wrong, String cause) {
        long line =
                CROSSROADS.substring(0, CROSSROADS.indexOf(right) + 1).lines().count();

        assertThatThrownBy(() -> read(CROSSROADS.replace(right, wrong)))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageStartingWith("Line " + line + ":")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void marksAndWindowsLineEndsChangeNothing(String charset) {
        for (String mark : List.of("", "\uFEFF")) {
            byte[] saved = (mark + CROSSROADS.replace("\n", "\r\n")).getBytes(Charset.forName(charset));

            assertThat(TextFile.decode(saved)).isEqualTo(CROSSROADS);
        }
    }

    @Test
    void mangledScenariosAreReadOrRefusedButNeverCrash() {
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 400; i++) {
            try {
                new ScriptedGame(read(Mangled.of(CROSSROADS, random)), OrderFile.EMPTY, Seed.ofPhrase("a")).playTo(1);
            } catch (ScenarioFault fault) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 390);
    }

    @Test
    void stonneIsALargeBattleWhoseSetUpTheSeedDraws() {
        GameSetup<?> stonne =
                read(ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow());

        assertThat(stonne.scenario().seats())
                .hasSize(8)
                .allMatch(seat ->
                        stonne.scenario().stockOrders().find(seat.id(), 0).isPresent());
        assertThat(opening(stonne, "1").forces().stream().flatMap(force -> force.units().stream()))
                .hasSizeGreaterThanOrEqualTo(60);
        assertThat(stonne.deploy(Seed.ofPhrase("1"), List.of())
                        .refereesVocabulary()
                        .terms())
                .filteredOn(term -> term.sort() == VocabularyTerm.Sort.UNIT)
                .hasSizeGreaterThanOrEqualTo(100);
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> opening(stonne, "" + seed))
                        .distinct())
                .hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stonne", "crossroads", "two-bridges"})
    void stockPlansAreFaultlessUnderBothPresets(String name) {
        GameSetup<?> setup = read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow());
        for (RulePreset preset : RulePreset.values()) {
            ScriptedGame match = new ScriptedGame(
                    setup.with(setup.system().catalogue().switches(preset)), OrderFile.EMPTY, Seed.ofPhrase("1"));

            assertThat(match.next().reports()).flatExtracting(Report::findings).isEmpty();
        }
    }
}
