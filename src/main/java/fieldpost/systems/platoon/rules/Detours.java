package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.PathFinder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Distance in hexes, round the hexsides that cannot be crossed. The far bank of a river is near to the eye and far to
 * go, and whoever picks a place to stand must know that. With no such hexside it is the plain distance.
 */
public final class Detours {
    /** Farther than any way. */
    public static final int CUT_OFF = Short.MAX_VALUE;

    /** A way that is longer than the straight one by no more than this is no detour. */
    private static final int SLIGHT = 1;

    private static final int KEPT = 256;

    private record Question(Area place, Mobility mobility) {}

    private final HexMap map;
    private final GroundTable ground;
    private final Map<Question, short[][]> kept = new LinkedHashMap<>(KEPT, 1, true);

    Detours(HexMap map, GroundTable ground) {
        this.map = map;
        this.ground = ground;
    }

    From from(Area place, Mobility mobility) {
        return new From(place, mobility);
    }

    private synchronized short[][] measured(Question question) {
        short[][] steps = kept.computeIfAbsent(question, this::measure);
        if (kept.size() > KEPT) {
            kept.remove(kept.keySet().iterator().next());
        }
        return steps;
    }

    private short[][] measure(Question question) {
        Grid grid = map.grid();
        short[][] steps = new short[grid.breadth() + 1][grid.depth() + 1];
        Arrays.stream(steps).forEach(column -> Arrays.fill(column, (short) CUT_OFF));
        Deque<Hex> edge = new ArrayDeque<>(
                question.place().stream().filter(grid::contains).toList());
        edge.forEach(hex -> steps[hex.column()][hex.row()] = 0);
        while (!edge.isEmpty()) {
            Hex hex = edge.remove();
            for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                Hex next = hex.neighbour(direction);
                if (grid.contains(next)
                        && steps[next.column()][next.row()] == CUT_OFF
                        && ground.toCross(map, question.mobility(), hex, next) != PathFinder.BARRED) {
                    steps[next.column()][next.row()] = (short) (steps[hex.column()][hex.row()] + 1);
                    edge.add(next);
                }
            }
        }
        return steps;
    }

    /** The distances from one place, which are measured when first wanted. */
    public final class From {
        private final Area place;
        private final Mobility mobility;
        private short @Nullable [][] steps;

        private From(Area place, Mobility mobility) {
            this.place = place;
            this.mobility = mobility;
        }

        public int to(Hex hex) {
            if (map.hexsides().isEmpty() || !map.grid().contains(hex)) {
                return place.distanceTo(hex);
            }
            if (steps == null) {
                steps = measured(new Question(place, mobility));
            }
            return steps[hex.column()][hex.row()];
        }

        public boolean reaches(Hex hex) {
            return map.hexsides().isEmpty() || to(hex) < CUT_OFF;
        }

        /** Whether a hex is about as near as it looks. */
        public boolean isDirect(Hex hex) {
            return map.hexsides().isEmpty() || to(hex) <= place.distanceTo(hex) + SLIGHT;
        }
    }
}
