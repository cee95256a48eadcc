package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AreaTest {
    private final Random random = new Random(1);

    private SortedSet<Hex> patch() {
        int west = 1 + random.nextInt(8);
        return new TreeSet<>(Stream.generate(() -> new Hex(west + random.nextInt(4), 62 + random.nextInt(4)))
                .limit(random.nextInt(12))
                .toList());
    }

    @Test
    void areasCombineAsSetsDoWhereverTheyBegin() {
        for (int round = 0; round < 500; round++) {
            SortedSet<Hex> one = patch();
            SortedSet<Hex> other = patch();
            Area first = Area.of(one);
            Area second = Area.of(other);
            holds(
                    first.plus(second),
                    Stream.concat(one.stream(), other.stream()).distinct().sorted());
            holds(first.minus(second), one.stream().filter(hex -> !other.contains(hex)));
            holds(first.sharedWith(second), one.stream().filter(other::contains));
            assertThat(first.overlaps(second)).isEqualTo(!Collections.disjoint(one, other));
            assertThat(other.stream().filter(first::contains).toList())
                    .isEqualTo(other.stream().filter(one::contains).toList());
        }
    }

    private static void holds(Area area, Stream<Hex> expected) {
        List<Hex> hexes = expected.toList();
        assertThat(area.stream().toList()).isEqualTo(hexes);
        assertThat(area).isEqualTo(Area.of(hexes)).hasSameHashCodeAs(Area.of(hexes));
    }
}
