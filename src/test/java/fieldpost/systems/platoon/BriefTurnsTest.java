package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.dice.Seed;
import fieldpost.engine.Resolution;
import fieldpost.engine.Setup;
import fieldpost.format.ScenarioFile;
import fieldpost.orders.OrderFile;
import fieldpost.simulation.Match;
import org.junit.jupiter.api.Test;

class BriefTurnsTest {
    @Test
    void aGamePlayedBrieflyIsTheSameGame() {
        Setup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled("two-bridges", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        Match inFull = new Match(setup, OrderFile.EMPTY, Seed.ofPhrase("1"));
        Match briefly = new Match(setup, OrderFile.EMPTY, Seed.ofPhrase("1"));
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
