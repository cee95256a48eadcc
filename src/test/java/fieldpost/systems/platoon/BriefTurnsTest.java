package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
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
            assertThat(brief.truth()).isEqualTo(told.truth());
            assertThat(brief.state()).isEqualTo(told.state());
            assertThat(brief.reports())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("events", "marks")
                    .isEqualTo(told.reports());
        }
        assertThat(briefly.hasNext()).isFalse();
    }
}
