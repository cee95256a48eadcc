package fieldpost.engine.map;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The trails of one search for a way, in arrays that the next search uses again. */
final class SearchTables {
    private static final int HEX_BITS = 16;
    private static final int UNASKED = Integer.MIN_VALUE;

    // By the number of a hex.
    private final long[] cheapest = new long[Hex.NUMBERED];
    private final int[] hexCosts = new int[Hex.NUMBERED];
    private final int[] befores = new int[Hex.NUMBERED];
    private final boolean[] followed = new boolean[Hex.NUMBERED];

    /** The hexes whose entries the next search must clear. */
    private final int[] met = new int[Hex.NUMBERED + 1];

    private int howManyMet;

    /** A binary heap of the trails still to be followed, each as its estimate and then its last hex. */
    private long[] open = new long[Grid.LONGEST_SIDE];

    private int waiting;

    SearchTables() {
        Arrays.fill(cheapest, Long.MAX_VALUE);
        Arrays.fill(hexCosts, UNASKED);
    }

    void begin(Hex start) {
        while (howManyMet > 0) {
            int number = met[--howManyMet];
            cheapest[number] = Long.MAX_VALUE;
            hexCosts[number] = UNASKED;
        }
        waiting = 0;
        met[howManyMet++] = start.number();
        extend(start, start, 0, 0);
    }

    long cheapestTo(int number) {
        return cheapest[number];
    }

    /** It must be asked before a trail is extended to the hex. */
    int hexCost(Hex hex, PathFinder.HexCost cost) {
        int number = hex.number();
        if (hexCosts[number] == UNASKED) {
            met[howManyMet++] = number;
            hexCosts[number] = cost.of(hex);
        }
        return hexCosts[number];
    }

    /** Without the start. */
    List<Hex> stepsTo(Hex end) {
        int length = 0;
        for (int at = end.number(); befores[at] != at; at = befores[at]) {
            length++;
        }
        Hex[] steps = new Hex[length];
        for (int at = end.number(); length > 0; at = befores[at]) {
            steps[--length] = Hex.numbered(at);
        }
        return Arrays.asList(steps);
    }

    void extend(Hex from, Hex to, long cost, long estimate) {
        int entry = to.number();
        befores[entry] = from.number();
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
                return Hex.numbered(best);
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
