package fieldpost.engine.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The trails of one search for a way, in arrays that the next search uses again. A trail goes by its number. */
final class SearchTables {
    private static final int SIDE = 256;
    private static final int UNASKED = Integer.MIN_VALUE;

    // By hex. An entry counts only if it bears the number of this search.
    private final int[] searchOf = new int[SIDE * SIDE];
    private final long[] cheapest = new long[SIDE * SIDE];
    private final int[] hexCosts = new int[SIDE * SIDE];
    private int search;

    // By trail.
    private int[] ends = new int[SIDE];
    private int[] befores = new int[SIDE];
    private long[] costs = new long[SIDE];
    private long[] estimates = new long[SIDE];
    private int trails;

    /** A binary heap of the trails still to be followed. */
    private int[] open = new int[SIDE];

    private int waiting;

    /** Trail 0 stands at the start. */
    SearchTables begin(Hex start) {
        search++;
        trails = 0;
        waiting = 0;
        extend(-1, start, 0, 0);
        return this;
    }

    /** In the order of {@link Hex#compareTo}. */
    private int entry(Hex hex) {
        int entry = hex.column() * SIDE + hex.row();
        if (searchOf[entry] != search) {
            searchOf[entry] = search;
            cheapest[entry] = Long.MAX_VALUE;
            hexCosts[entry] = UNASKED;
        }
        return entry;
    }

    long cheapestTo(Hex hex) {
        return cheapest[entry(hex)];
    }

    int hexCost(Hex hex, PathFinder.HexCost cost) {
        int entry = entry(hex);
        if (hexCosts[entry] == UNASKED) {
            hexCosts[entry] = cost.of(hex);
        }
        return hexCosts[entry];
    }

    Hex end(int trail) {
        return Hex.at(ends[trail] / SIDE, ends[trail] % SIDE);
    }

    long cost(int trail) {
        return costs[trail];
    }

    /** Without the start. */
    List<Hex> steps(int trail) {
        List<Hex> steps = new ArrayList<>();
        for (int part = trail; befores[part] >= 0; part = befores[part]) {
            steps.add(end(part));
        }
        Collections.reverse(steps);
        return steps;
    }

    void extend(int before, Hex to, long cost, long estimate) {
        if (trails == ends.length) {
            ends = Arrays.copyOf(ends, 2 * trails);
            befores = Arrays.copyOf(befores, 2 * trails);
            costs = Arrays.copyOf(costs, 2 * trails);
            estimates = Arrays.copyOf(estimates, 2 * trails);
            open = Arrays.copyOf(open, 2 * trails);
        }
        int trail = trails++;
        ends[trail] = entry(to);
        befores[trail] = before;
        costs[trail] = cost;
        estimates[trail] = estimate;
        cheapest[ends[trail]] = cost;
        int place = waiting++;
        while (place > 0 && isBetter(trail, open[(place - 1) / 2])) {
            open[place] = open[(place - 1) / 2];
            place = (place - 1) / 2;
        }
        open[place] = trail;
    }

    /** The most promising trail that is still the cheapest to its end; -1 if there is none. */
    int takeBest() {
        while (waiting > 0) {
            int best = open[0];
            sink(open[--waiting]);
            if (costs[best] == cheapest[ends[best]]) {
                return best;
            }
        }
        return -1;
    }

    private void sink(int trail) {
        int place = 0;
        for (int child = 1; child < waiting; child = 2 * place + 1) {
            child += child + 1 < waiting && isBetter(open[child + 1], open[child]) ? 1 : 0;
            if (!isBetter(open[child], trail)) {
                break;
            }
            open[place] = open[child];
            place = child;
        }
        open[place] = trail;
    }

    private boolean isBetter(int one, int other) {
        return estimates[one] != estimates[other] ? estimates[one] < estimates[other] : ends[one] < ends[other];
    }
}
