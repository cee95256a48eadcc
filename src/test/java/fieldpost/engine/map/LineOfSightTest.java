package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineOfSightTest {
    /** The rule word for word, with no care for speed. */
    private static boolean byTheRule(HexMap map, Hex from, Hex to) {
        List<LineStep> line = LineStep.between(from, to);
        int range = from.distanceTo(to);
        return IntStream.range(0, line.size()).noneMatch(i -> {
            int tenthsTimesRange = (10 * map.height(from) + 1) * (range - i - 1) + (10 * map.height(to) + 1) * (i + 1);
            return line.get(i)
                    .allMatch(hex -> !map.grid().contains(hex)
                            || 10 * (map.height(hex) + map.terrain(hex).stands()) * range > tenthsTimesRange);
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void onRandomMapsWithHeightsSightIsTheRuleAndTheSameBothWays(int seed) {
        HexMap map = Maps.random(new Random(seed), 9 + seed, 18 - seed);
        LineOfSight sight = LineOfSight.over(map);
        Set<Boolean> answers = new HashSet<>();
        for (Hex from : map.grid().whole()) {
            List<Hex> wrong = map.grid().whole().stream()
                    .filter(to -> sight.isClear(from, to) != sight.isClear(to, from)
                            || sight.isClear(from, to) != byTheRule(map, from, to))
                    .toList();
            assertThat(wrong).as("from %s", from).isEmpty();
            answers.add(sight.isClear(from, new Hex(5, 5)));
        }
        assertThat(answers).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void atTheEdgeTheHexOnTheMapDecides() {
        assertThat(LineOfSight.over(Maps.flat(3, 2)).isClear(new Hex(1, 1), new Hex(3, 1)))
                .isTrue();
        assertThat(LineOfSight.over(Maps.flat(3, 2, new Hex(2, 1))).isClear(new Hex(1, 1), new Hex(3, 1)))
                .isFalse();
    }
}
