package fieldpost.engine.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The search takes short cuts. On random ground, it must find what relaxing every step does. */
class PathFinderTest {
    private static final Grid GRID = new Grid(16, 14);
    private final Random random = new Random(1);
    private final Map<Hex, Integer> ground = new HashMap<>();
    private final PathFinder.StepCost steps = (from, to) -> ground.get(to);

    @Test
    void findsTheCheapestWayOrComesAsNearAsAnyCan() {
        int unreachable = 0;
        for (int round = 0; round < 300; round++) {
            Hex aim = anywhere();
            GRID.whole()
                    .forEach(
                            hex -> ground.put(hex, random.nextInt(4) == 0 ? PathFinder.BARRED : 1 + random.nextInt(4)));
            GRID.within(aim, random.nextInt(6) - 2).stream()
                    .filter(hex -> random.nextInt(10) > 0)
                    .forEach(hex -> ground.put(hex, PathFinder.BARRED));
            Hex start = anywhere();
            Map<Hex, Integer> costs = costsFrom(start);

            List<Hex> way = PathFinder.cheapest(GRID, start, Area.of(aim), 1, steps);

            Hex end = way.isEmpty() ? start : way.get(way.size() - 1);
            assertThat(end.distanceTo(aim)).isEqualTo(Area.of(costs.keySet()).distanceTo(aim));
            assertThat(way.stream().mapToInt(ground::get).sum()).isEqualTo(costs.get(end));
            unreachable += end.equals(aim) ? 0 : 1;
        }
        assertThat(unreachable).isBetween(100, 250);
    }

    @Test
    void aLimitOnTheCostChangesNoWayThatIsWithinIt() {
        for (int round = 0; round < 100; round++) {
            GRID.whole().forEach(hex -> ground.put(hex, 1 + random.nextInt(3)));
            Hex start = new Hex(1, 1);
            Hex aim = new Hex(2 + random.nextInt(14), 1 + random.nextInt(14));
            int cost = costsFrom(start).get(aim);

            assertThat(PathFinder.cheapest(GRID, start, Area.of(aim), 1, cost, hex -> 0, steps))
                    .isEqualTo(PathFinder.cheapest(GRID, start, Area.of(aim), 1, steps));
            assertThat(PathFinder.cheapest(GRID, start, Area.of(aim), 1, cost - 1, hex -> 0, steps))
                    .doesNotContain(aim);
        }
    }

    private Hex anywhere() {
        return new Hex(1 + random.nextInt(GRID.breadth()), 1 + random.nextInt(GRID.depth()));
    }

    private Map<Hex, Integer> costsFrom(Hex start) {
        Map<Hex, Integer> costs = new HashMap<>(Map.of(start, 0));
        Deque<Hex> changed = new ArrayDeque<>(List.of(start));
        while (!changed.isEmpty()) {
            Hex from = changed.remove();
            for (Hex to : GRID.within(from, 1)) {
                int cost = costs.get(from) + ground.get(to);
                if (ground.get(to) != PathFinder.BARRED && cost < costs.getOrDefault(to, Integer.MAX_VALUE)) {
                    costs.put(to, cost);
                    changed.add(to);
                }
            }
        }
        return costs;
    }
}
