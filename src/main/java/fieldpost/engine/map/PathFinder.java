package fieldpost.engine.map;

import fieldpost.engine.items.Items;
import java.util.List;

/** The cheapest way across a map (A*). Of equally cheap ways it takes the straightest. */
public final class PathFinder {
    /** The cost of a step that cannot be made. */
    public static final int BARRED = -1;

    public static final int ANY_COST = Integer.MAX_VALUE;

    /** Costs are scaled by this, which leaves room below them for the distance from the straight line. */
    private static final long SCALE = 1 << 20;

    /** After so many hexes that are no nearer, it sees whether any can be, or it would search the whole map to learn it. */
    private static final int PATIENCE = 24;

    /** Seeing that costs by the square of the distance. */
    private static final int WIDEST_SHUT = 8;

    @FunctionalInterface
    public interface StepCost {
        int of(Hex from, Hex to);
    }

    /** What it costs to be in a hex, from wherever one comes, or {@link #BARRED}. */
    @FunctionalInterface
    public interface HexCost {
        int of(Hex hex);
    }

    /** Searches are many and mostly short, so a thread keeps its tables. A cost function must not search. */
    private static final ThreadLocal<SearchTables> TABLES = ThreadLocal.withInitial(SearchTables::new);

    private PathFinder() {}

    /**
     * The hexes to enter, up to the first of the goal. Where the goal cannot be reached, the way leads as near to it
     * as one can come. No step may cost less than {@code leastCost}.
     */
    public static List<Hex> cheapest(Grid grid, Hex start, Area goal, int leastCost, StepCost stepCost) {
        return cheapest(grid, start, goal, leastCost, ANY_COST, hex -> 0, stepCost);
    }

    /**
     * The same, where a step costs its own cost and that of the hex that it enters. A goal that would cost more than
     * {@code most} counts as out of reach.
     */
    public static List<Hex> cheapest(
            Grid grid, Hex start, Area goal, int leastCost, int most, HexCost hexCost, StepCost stepCost) {
        Hex aim = goal.nearestTo(start);
        int spread = goal.farthestFrom(aim);
        long tooDear = (most + 1L) * SCALE;
        SearchTables search = TABLES.get().begin(grid, start);
        Hex nearest = start;
        int gap = Integer.MAX_VALUE;
        int stuck = 0;
        for (Hex hex = search.takeBest(); hex != null; hex = search.takeBest()) {
            if (goal.contains(hex)) {
                return search.stepsTo(hex);
            }
            if (hex.distanceTo(aim) < gap) {
                nearest = hex;
                gap = hex.distanceTo(aim);
                stuck = 0;
            } else if (++stuck == PATIENCE
                    && gap <= WIDEST_SHUT
                    && isShut(grid, goal.plus(Area.of(grid.within(aim, gap - 1))), hexCost, stepCost)) {
                break;
            }
            long spent = search.cheapestTo(hex);
            for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                Hex next = hex.neighbour(direction);
                long known = search.cheapestTo(next);
                int stay = known > spent + leastCost * SCALE ? search.hexCost(next, hexCost) : BARRED;
                int step = stay == BARRED ? BARRED : stepCost.of(hex, next);
                if (step != BARRED) {
                    long cost = spent + (step + stay) * SCALE + offLine(start, aim, next);
                    long estimate = cost + Math.max(0, next.distanceTo(aim) - spread) * SCALE * leastCost;
                    if (cost < known && estimate < tooDear) {
                        search.extend(hex, next, cost, estimate);
                    }
                }
            }
        }
        return search.stepsTo(nearest);
    }

    /** Whether no step leads into some ground from outside it. */
    private static boolean isShut(Grid grid, Area ground, HexCost hexCost, StepCost stepCost) {
        return ground.all(hex -> !grid.contains(hex)
                || hexCost.of(hex) == BARRED
                || Items.all(
                        hex.neighbours(),
                        from -> ground.contains(from) || !grid.contains(from) || stepCost.of(from, hex) == BARRED));
    }

    private static int offLine(Hex start, Hex aim, Hex hex) {
        return Math.abs((aim.column() - start.column()) * (hex.slant() - start.slant())
                - (aim.slant() - start.slant()) * (hex.column() - start.column()));
    }
}
