package fieldpost.systems;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.wording.Language;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.simulation.ScriptedGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Whole games of each system, as one commander reads them. After a change that is meant to alter them, renew them with
 * {@code mvn test -Dtest=GoldenGamesTest -Drenew} and read the difference.
 */
class GoldenGamesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "crossroads-attacker, crossroads, full, 1, blue, first",
        "crossroads-defender, crossroads, essentials, 2, red, garrison",
        "stonne-french, stonne, full, 1, french, french",
        "glitz-and-gritz-attacker, glitz-and-gritz, full, 1, attacker, attacker",
        "landing-party-russian, landing-party, full, 1, russian, russian"
    })
    void aWholeGameReadsAsItDid(String name, String scenario, String preset, String seed, String side, String seat)
            throws IOException {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled(scenario, Fieldpost.SYSTEMS)
                        .orElseThrow()
                        .replace("preset: full", "preset: " + preset),
                Fieldpost.SYSTEMS);
        String reports = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase(seed))
                .playTo(Integer.MAX_VALUE).stream()
                        .map(turn -> SeatReport.report(
                                        turn.reportFor(side), setup.scenario().map(), seat, Language.ENGLISH)
                                .text(ReportPostscript.NONE))
                        .collect(joining("\n" + "=".repeat(76) + "\n\n"));
        Path golden = Path.of("src", "test", "resources", "golden", name + ".txt");
        if (System.getProperty("renew") != null) {
            Files.writeString(golden, reports);
        }

        assertThat(reports.lines().toList()).containsExactlyElementsOf(Files.readAllLines(golden));
    }
}
