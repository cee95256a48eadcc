package fieldpost.files.ground;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Hex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Steps of road between hexes, to be written as few and straight roads. */
final class RoadNet {
    @FunctionalInterface
    interface ShortCut {
        boolean test(Hex from, Hex by, Hex to);
    }

    private final ShortCut shortCut;
    private final Set<HexLink> steps = new LinkedHashSet<>();
    private final Map<Hex, Set<Hex>> exits = new TreeMap<>();

    RoadNet(ShortCut shortCut) {
        this.shortCut = shortCut;
    }

    /** The greater roads come first. */
    void add(Hex one, Hex other) {
        steps.add(HexLink.of(one, other));
        exitsOf(one).add(other);
        exitsOf(other).add(one);
    }

    private void remove(Hex one, Hex other) {
        exitsOf(one).remove(other);
        exitsOf(other).remove(one);
    }

    private Set<Hex> exitsOf(Hex hex) {
        return exits.computeIfAbsent(hex, bare -> new TreeSet<>());
    }

    /** This uses the net up. */
    List<List<Hex>> roads() {
        untangle();
        List<List<Hex>> roads = new ArrayList<>();
        // A road that begins where an odd number meet does not break another.
        for (boolean fromEnds : List.of(true, false)) {
            for (Hex start : exits.keySet()) {
                while (fromEnds
                        ? exitsOf(start).size() % 2 == 1
                        : !exitsOf(start).isEmpty()) {
                    roads.add(follow(start));
                }
            }
        }
        return roads;
    }

    /** Streets that lie closer than hexes make triangles. Each loses its least step, which parts nothing. */
    private void untangle() {
        List<HexLink> leastFirst = new ArrayList<>(steps);
        Collections.reverse(leastFirst);
        for (HexLink step : leastFirst) {
            if (exitsOf(step.one()).stream()
                    .anyMatch(
                            by -> exitsOf(step.other()).contains(by) && shortCut.test(step.one(), by, step.other()))) {
                remove(step.one(), step.other());
            }
        }
    }

    /** As straight on as it can. */
    private List<Hex> follow(Hex start) {
        List<Hex> road = new ArrayList<>(List.of(start));
        Hex here = start;
        while (!exitsOf(here).isEmpty()) {
            Hex before = road.get(Math.max(0, road.size() - 2));
            Hex next = Collections.max(exitsOf(here), comparingInt(exit ->
                    (int) Math.round(10 * Math.hypot(exit.x() - before.x(), exit.y() - before.y()))));
            remove(here, next);
            road.add(next);
            here = next;
        }
        return road;
    }
}
