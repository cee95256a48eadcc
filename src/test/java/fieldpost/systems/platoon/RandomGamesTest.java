package fieldpost.systems.platoon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomGamesTest {
    @Test
    void inRandomBattlesUnitsKeepToTheRulesAndGiveTheirReasons() {
        assertThat(IntStream.rangeClosed(1, Integer.getInteger("battles", 30))
                        .parallel()
                        .mapToObj(Audit::of)
                        .flatMap(List::stream))
                .isEmpty();
    }
}
