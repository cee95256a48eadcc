package fieldpost.engine.dice;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceTest {
    private static final RollKey FIRE = new RollKey("area-fire", "blue", "b1", "0508");

    @Test
    void aDieIsTheDocumentedHmac() {
        // Worked out with another implementation of HMAC-SHA-256, from the description in docs/architecture.md.
        Dice dice = new Dice(Seed.ofPhrase("fieldpost"), 3);

        assertThat(Stream.generate(() -> dice.roll(FIRE, 20)).limit(6)).containsExactly(1, 19, 6, 13, 20, 19);
    }

    @Test
    void anUnseenRollNeverShiftsASeenOne() {
        Dice quiet = new Dice(Seed.ofPhrase("a"), 1);
        Dice busy = new Dice(Seed.ofPhrase("a"), 1);

        for (int i = 0; i < 20; i++) {
            busy.roll(new RollKey("area-fire", "red", "b1", "0508"), 6);
            assertThat(busy.rollTwo(FIRE)).isEqualTo(quiet.rollTwo(FIRE));
        }
    }

    @Test
    void everyFaceComesAboutEquallyOften() {
        Dice dice = new Dice(Seed.ofPhrase("fair"), 1);

        Map<Integer, Long> counts = Stream.generate(() -> dice.roll(FIRE, 6))
                .limit(6000)
                .collect(groupingBy(face -> face, Collectors.counting()));

        assertThat(counts)
                .containsOnlyKeys(1, 2, 3, 4, 5, 6)
                .allSatisfy((face, count) -> assertThat(count).isBetween(900L, 1100L));
    }
}
