package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HexIndexTest {
    private static final Grid GRID = new Grid(30, 21);

    private final Random random = new Random(1);

    /** Some lie off the map. */
    private Hex anywhere() {
        return new Hex(random.nextInt(34) - 1, random.nextInt(25) - 1);
    }

    @Test
    void findsWhatGoingThroughThemAllWouldAsTheyMove() {
        List<Hex> hexes =
                new ArrayList<>(Stream.generate(this::anywhere).limit(150).toList());
        List<Integer> things = IntStream.range(0, hexes.size()).boxed().toList();
        HexIndex<Integer> board = new HexIndex<>(GRID, things, hexes::get);
        for (int round = 0; round < 500; round++) {
            int mover = random.nextInt(things.size());
            board.moved(mover, hexes.set(mover, anywhere()));
            Hex centre = anywhere();
            int range = random.nextInt(12);
            assertThat(board.near(centre, range, thing -> thing % 3 > 0))
                    .isEqualTo(things.stream()
                            .filter(thing -> thing % 3 > 0 && hexes.get(thing).distanceTo(centre) <= range)
                            .toList());
            assertThat(board.at(centre, thing -> true))
                    .isEqualTo(things.stream()
                            .filter(thing -> hexes.get(thing).equals(centre))
                            .toList());
        }
    }

    @Test
    void keepsUpAsThingsComeAreReplacedAndGo() {
        HexIndex<Hex> board = new HexIndex<>(GRID, List.of(), hex -> hex);
        SortedMap<Integer, Hex> there = new TreeMap<>();
        for (int round = 0; round < 900; round++) {
            Hex hex = anywhere();
            int position = random.nextInt(round + 1);
            if (!there.containsKey(position)) {
                there.put(board.add(hex), hex);
            } else if (random.nextBoolean()) {
                board.replace(position, hex);
                there.put(position, hex);
            } else {
                board.remove(position);
                there.remove(position);
            }
            Hex centre = anywhere();
            int range = random.nextInt(3);
            List<Hex> near = there.values().stream()
                    .filter(each -> each.distanceTo(centre) <= range)
                    .toList();
            assertThat(board.near(centre, range, each -> true)).isEqualTo(near);
            assertThat(board.firstNear(centre, range, each -> true))
                    .isEqualTo(near.stream().findFirst());
            assertThat(board.sumAt(centre, each -> 1)).isEqualTo(Collections.frequency(near, centre));
        }
        assertThat(board.all()).containsExactlyElementsOf(there.values());
    }
}
