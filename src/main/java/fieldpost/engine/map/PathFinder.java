package fieldpost.engine.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The cheapest way across a map (A*). Of equally cheap ways it takes the straightest. */
public final class PathFinder {
    /** The cost of a step that cannot be made. */
    public static final int BARRED = -1;

    /** Costs are scaled by this, which leaves room below them for the distance from the straight line. */
    private static final long SCALE = 1 << 20;

    @FunctionalInterface
    public interface StepCost {
        int of(Hex from, Hex to);
    }

    private record Trail(
            Hex hex, long cost, long estimate, @Nullable Trail before) implements Comparable<Trail> {
        @Override
        public int compareTo(Trail other) {
            return estimate != other.estimate ? Long.compare(estimate, other.estimate) : hex.compareTo(other.hex);
        }

        List<Hex> steps() {
            List<Hex> steps = new ArrayList<>();
            for (Trail trail = this; trail.before != null; trail = trail.before) {
                steps.add(trail.hex);
            }
            Collections.reverse(steps);
            return steps;
        }
    }

    /** The least that each hex is known to cost. Only the columns that the search comes to take up room. */
    private static final class Costs {
        private final long[][] columns;
        private final int depth;

        Costs(Grid grid) {
            columns = new long[grid.breadth() + 1][];
            depth = grid.depth();
        }

        long to(Hex hex) {
            return columns[hex.column()] == null ? Long.MAX_VALUE : columns[hex.column()][hex.row()];
        }

        void set(Hex hex, long cost) {
            if (columns[hex.column()] == null) {
                columns[hex.column()] = new long[depth + 1];
                Arrays.fill(columns[hex.column()], Long.MAX_VALUE);
            }
            columns[hex.column()][hex.row()] = cost;
        }
    }

    private PathFinder() {}

    /**
     * The hexes to enter, up to the first of the goal. Where the goal cannot be reached, the way leads as near to it
     * as one can come. No step may cost less than {@code leastCost}.
     */
    public static List<Hex> cheapest(Grid grid, Hex start, Area goal, int leastCost, StepCost stepCost) {
        Hex aim = goal.nearestTo(start);
        int spread = goal.stream().mapToInt(aim::distanceTo).max().orElse(0);
        Costs cheapest = new Costs(grid);
        cheapest.set(start, 0);
        Trail nearest = new Trail(start, 0, 0, null);
        PriorityQueue<Trail> open = new PriorityQueue<>(List.of(nearest));
        while (!open.isEmpty()) {
            Trail trail = open.remove();
            if (trail.cost > cheapest.to(trail.hex)) {
                continue;
            }
            if (goal.contains(trail.hex)) {
                return trail.steps();
            }
            if (trail.hex.distanceTo(aim) < nearest.hex.distanceTo(aim)) {
                nearest = trail;
            }
            for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                Hex next = trail.hex.neighbour(direction);
                long known = grid.contains(next) ? cheapest.to(next) : 0;
                int step = known > trail.cost + leastCost * SCALE ? stepCost.of(trail.hex, next) : BARRED;
                long cost = trail.cost + step * SCALE + offLine(start, aim, next);
                if (step != BARRED && cost < known) {
                    cheapest.set(next, cost);
                    long left = Math.max(0, next.distanceTo(aim) - spread) * SCALE * leastCost;
                    open.add(new Trail(next, cost, cost + left, trail));
                }
            }
        }
        return nearest.steps();
    }

    private static int offLine(Hex start, Hex aim, Hex hex) {
        return Math.abs((aim.column() - start.column()) * (hex.slant() - start.slant())
                - (aim.slant() - start.slant()) * (hex.column() - start.column()));
    }
}
