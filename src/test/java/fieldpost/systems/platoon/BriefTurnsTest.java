package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.view.Report;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class BriefTurnsTest {
    @Test
    void aGamePlayedBrieflyIsTheSameGame() {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled("two-bridges", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        ScriptedGame inFull = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("1"));
        ScriptedGame briefly = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("1"));
        while (inFull.hasNext()) {
            Resolution<?> told = inFull.next();
            Resolution<?> brief = briefly.nextBriefly();
            assertThat(brief.truth().events()).isEqualTo(told.truth().events());
            assertThat(brief.truth())
                    .usingRecursiveComparison()
                    .ignoringFields("events", "forces.marks")
                    .isEqualTo(told.truth());
            assertThat(brief.state()).isEqualTo(told.state());
            assertThat(brief.reports())
                    .map(BriefTurnsTest::withoutNews)
                    .isEqualTo(told.reports().stream()
                            .map(BriefTurnsTest::withoutNews)
                            .toList());
        }
        assertThat(briefly.hasNext()).isFalse();
    }

    private static List<Object> withoutNews(Report report) {
        return Arrays.asList(
                report.heading(),
                report.units(),
                report.lost(),
                report.contacts(),
                report.opsheets(),
                report.requests(),
                report.findings(),
                report.result());
    }
}
