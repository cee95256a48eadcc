package fieldpost.engine.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Where a straight line is at one of its even steps: in one hex (both are the same), or on the side between two. */
public record LineStep(Hex one, Hex other) {
    /** The N−1 crossings between two hexes at range N, in order. */
    public static List<LineStep> between(Hex from, Hex to) {
        List<LineStep> crossings = new ArrayList<>();
        for (int step = 1; step < from.distanceTo(to); step++) {
            crossings.add(at(from, to, step));
        }
        return crossings;
    }

    /** One of those, counted from 1. */
    public static LineStep at(Hex from, Hex to, int step) {
        int range = from.distanceTo(to);
        int across = to.column() - from.column();
        int down = to.slant() - from.slant();
        // On a hexside one of the two falls on a half, and then the other is whole or rounds the other way.
        int west = roundDown(across * step, range);
        int east = roundUp(across * step, range);
        return new LineStep(
                Hex.axial(from.column() + west, from.slant() + roundUp(down * step, range)),
                Hex.axial(from.column() + east, from.slant() + roundDown(down * step, range)));
    }

    private static int roundUp(int numerator, int denominator) {
        return Math.floorDiv(2 * numerator + denominator, 2 * denominator);
    }

    private static int roundDown(int numerator, int denominator) {
        return -roundUp(-numerator, denominator);
    }

    public boolean allMatch(Predicate<Hex> test) {
        return test.test(one) && test.test(other);
    }
}
