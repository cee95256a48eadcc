package fieldpost.engine.map;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The trails of one search for a way, in arrays that the next search uses again. */
final class SearchTables {
    /** Not a power of two, or the columns would crowd each other out of the processor's cache. */
    private static final int SIDE = Grid.LONGEST_SIDE + 3;

    private static final int HEX_BITS = 16;
    private static final int UNASKED = Integer.MIN_VALUE;

    // By hex. An entry counts only if it bears the number of this search.
    private final int[] searchOf = new int[SIDE * SIDE];
    private final long[] cheapest = new long[SIDE * SIDE];
    private final int[] hexCosts = new int[SIDE * SIDE];
    private final int[] befores = new int[SIDE * SIDE];
    private final boolean[] followed = new boolean[SIDE * SIDE];
    private int search;
    private int breadth;
    private int depth;

    /** A binary heap of the trails still to be followed, each as its estimate and then its last hex. */
    private long[] open = new long[SIDE];

    private int waiting;

    SearchTables begin(Grid grid, Hex start) {
        breadth = grid.breadth();
        depth = grid.depth();
        search++;
        waiting = 0;
        extend(start, start, 0, 0);
        return this;
    }

    /** In the order of {@link Hex#compareTo}. */
    private static int number(Hex hex) {
        return hex.column() * SIDE + hex.row();
    }

    private static Hex hex(int number) {
        return Hex.at(number / SIDE, number % SIDE);
    }

    private int entry(Hex hex) {
        int entry = number(hex);
        if (searchOf[entry] != search) {
            searchOf[entry] = search;
            boolean isOnMap = hex.column() > 0 && hex.column() <= breadth && hex.row() > 0 && hex.row() <= depth;
            cheapest[entry] = isOnMap ? Long.MAX_VALUE : 0;
            hexCosts[entry] = UNASKED;
        }
        return entry;
    }

    /** Nothing off the map can be reached more cheaply than this says. */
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

    /** Without the start. */
    List<Hex> stepsTo(Hex end) {
        int length = 0;
        for (int at = number(end); befores[at] != at; at = befores[at]) {
            length++;
        }
        Hex[] steps = new Hex[length];
        for (int at = number(end); length > 0; at = befores[at]) {
            steps[--length] = hex(at);
        }
        return Arrays.asList(steps);
    }

    void extend(Hex from, Hex to, long cost, long estimate) {
        int entry = entry(to);
        befores[entry] = number(from);
        cheapest[entry] = cost;
        followed[entry] = false;
        if (waiting == open.length) {
            open = Arrays.copyOf(open, 2 * waiting);
        }
        long trail = estimate << HEX_BITS | entry;
        int place = waiting++;
        while (place > 0 && trail < open[(place - 1) / 2]) {
            open[place] = open[(place - 1) / 2];
            place = (place - 1) / 2;
        }
        open[place] = trail;
    }

    /** The end of the most promising trail that has not been followed; null if there is none. */
    @Nullable
    Hex takeBest() {
        while (waiting > 0) {
            int best = (int) open[0] & ((1 << HEX_BITS) - 1);
            sink(open[--waiting]);
            if (!followed[best]) {
                followed[best] = true;
                return hex(best);
            }
        }
        return null;
    }

    private void sink(long trail) {
        int place = 0;
        for (int child = 1; child < waiting; child = 2 * place + 1) {
            child += child + 1 < waiting && open[child + 1] < open[child] ? 1 : 0;
            if (open[child] >= trail) {
                break;
            }
            open[place] = open[child];
            place = child;
        }
        open[place] = trail;
    }
}
