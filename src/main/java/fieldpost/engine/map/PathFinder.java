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

    private final SearchTables trails = TABLES.get();
    private final Grid grid;
    private final Hex start;
    private final Area goal;
    private final Hex aim;
    private final int spread;
    private final long leastStep;
    private final long tooDear;
    private final HexCost hexCost;
    private final StepCost stepCost;

    private PathFinder(Grid grid, Hex start, Area goal, int leastCost, int most, HexCost hexCost, StepCost stepCost) {
        this.grid = grid;
        this.start = start;
        this.goal = goal;
        this.hexCost = hexCost;
        this.stepCost = stepCost;
        aim = goal.nearestTo(start);
        spread = goal.farthestFrom(aim);
        leastStep = leastCost * SCALE;
        tooDear = (most + 1L) * SCALE;
    }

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
        return new PathFinder(grid, start, goal, leastCost, most, hexCost, stepCost).search();
    }

    private List<Hex> search() {
        trails.begin(start);
        Hex nearest = start;
        int gap = Integer.MAX_VALUE;
        int stuck = 0;
        for (Hex hex = trails.takeBest(); hex != null; hex = trails.takeBest()) {
            if (goal.contains(hex)) {
                return trails.stepsTo(hex);
            }
            if (hex.distanceTo(aim) < gap) {
                nearest = hex;
                gap = hex.distanceTo(aim);
                stuck = 0;
            } else if (++stuck == PATIENCE
                    && gap <= WIDEST_SHUT
                    && isShut(goal.plus(Area.of(grid.within(aim, gap - 1))))) {
                break;
            }
            goOnFrom(hex);
        }
        return trails.stepsTo(nearest);
    }

    private void goOnFrom(Hex hex) {
        long spent = trails.cheapestTo(hex.number());
        for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
            int next = hex.numberOfNeighbour(direction);
            if (spent + leastStep < trails.cheapestTo(next)) {
                tryStep(hex, Hex.numbered(next), spent);
            }
        }
    }

    /** Costs take long to ask for, so none is asked that could not make a better trail. */
    private void tryStep(Hex from, Hex to, long spent) {
        long toGo = Math.max(0, to.distanceTo(aim) - spread) * leastStep;
        long toBeat = Math.min(trails.cheapestTo(to.number()), tooDear - toGo);
        long cost = spent + offLine(to);
        int stay = cost + leastStep < toBeat && grid.contains(to) ? trails.hexCost(to, hexCost) : BARRED;
        cost += stay * SCALE;
        int step = stay != BARRED && cost + leastStep < toBeat ? stepCost.of(from, to) : BARRED;
        cost += step * SCALE;
        if (step != BARRED && cost < toBeat) {
            trails.extend(from, to, cost, cost + toGo);
        }
    }

    /** Whether no step leads into some ground from outside it. */
    private boolean isShut(Area ground) {
        return ground.all(hex -> !grid.contains(hex)
                || hexCost.of(hex) == BARRED
                || Items.all(
                        hex.neighbours(),
                        from -> ground.contains(from) || !grid.contains(from) || stepCost.of(from, hex) == BARRED));
    }

    private int offLine(Hex hex) {
        return Math.abs((aim.column() - start.column()) * (hex.slant() - start.slant())
                - (aim.slant() - start.slant()) * (hex.column() - start.column()));
    }
}
