package fieldpost.engine.map;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The hexsides that stand in the way of sight. A line is followed twice, a hair to its left and a hair to its right,
 * and both must be blocked. So it slips through no corner of a hedge, and is the same from either end.
 */
final class HexsideScreen {
    private static final int NOTHING = Integer.MIN_VALUE;
    /** The top of the map's own edge, so that there the side on the map decides. */
    private static final int SKY = 100_000;

    private final HexMap map;
    private final int depth;
    /** For each hex, with a rim, and each direction: the top of what stands there, in tenths of a contour. */
    private final int[] tops;

    HexsideScreen(HexMap map) {
        this.map = map;
        Grid grid = map.grid();
        depth = grid.depth() + 2;
        boolean isNeeded = map.hexsides().kinds().stream().anyMatch(kind -> kind.stands() > 0);
        tops = new int[isNeeded ? (grid.breadth() + 2) * depth * Hex.DIRECTIONS : 0];
        if (isNeeded) {
            Arrays.fill(tops, SKY);
            for (Hex hex : map.whole()) {
                hex.neighbours().forEach(next -> tops[index(hex, hex.directionTo(next))] = top(hex, next));
            }
        }
    }

    private int index(Hex hex, int direction) {
        return (hex.column() * depth + hex.row()) * Hex.DIRECTIONS + direction;
    }

    private int top(Hex hex, Hex next) {
        if (!map.grid().contains(next)) {
            return SKY;
        }
        int stands = 0;
        if (map.hexsides().bits(hex, next) != 0) {
            for (HexsideKind kind : map.hexsides().between(hex, next)) {
                stands = Math.max(stands, kind.stands());
            }
        }
        return stands == 0 ? NOTHING : 10 * (Math.max(map.height(hex), map.height(next)) + stands);
    }

    boolean blocks(Hex from, Hex to) {
        return tops.length > 0 && first(from, to, true) != null && first(from, to, false) != null;
    }

    /** A side that blocks a line, if it is blocked. */
    Optional<Hexside> obstacle(Hex from, Hex to) {
        if (!blocks(from, to)) {
            return Optional.empty();
        }
        return Optional.ofNullable(first(from, to, true))
                .filter(side -> map.grid().contains(side.one()) && map.grid().contains(side.other()))
                .or(() -> Optional.ofNullable(first(from, to, false)));
    }

    /** Goes from hex to hex by the side that the line reaches first; at a corner, by the one on a given hand. */
    private @Nullable Hexside first(Hex from, Hex to, boolean keepsRight) {
        if (from.distanceTo(to) < 2) {
            return null;
        }
        int ahead = from.directionTo(from.neighboursToward(to).get(0));
        int eye = 10 * map.height(from) + 1;
        int rise = 10 * (map.height(to) - map.height(from));
        for (Hex here = from; !here.equals(to); ) {
            // The line leaves by this direction, after so many parts of its whole length.
            int exit = 0;
            long parts = 1;
            long whole = 0;
            for (int turn = -1; turn <= 1; turn++) {
                int direction = (ahead + (keepsRight ? -turn : turn) + Hex.DIRECTIONS) % Hex.DIRECTIONS;
                Hex step = from.neighbour(direction);
                long length = from.dot(step, to);
                long reached = 1 + from.dot(step, here);
                if (length > 0 && reached * whole < parts * length) {
                    exit = direction;
                    parts = reached;
                    whole = length;
                }
            }
            Hex next = here.neighbour(exit);
            if (tops[index(here, exit)] * whole > eye * whole + rise * parts
                    && !here.equals(from)
                    && !next.equals(to)) {
                return new Hexside(here, next);
            }
            here = next;
        }
        return null;
    }
}
