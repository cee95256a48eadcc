package fieldpost.engine.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A flat-topped hex, counted from 1 at the top left. Even columns lie half a hex lower. Its {@link Grid} knows where it
 * is printed.
 */
public record Hex(int column, int row) implements Comparable<Hex> {
    /** Axial steps to the neighbours, clockwise from north. */
    private static final int[] ACROSS = {0, 1, 1, 0, -1, -1};

    private static final int[] DOWN = {-1, -1, 0, 1, 1, 0};

    /** The direction of each step, by three times its columns plus its slant, from −4. */
    private static final int[] DIRECTION_OF = {-1, 5, 4, 0, -1, 3, 1, 2, -1};

    public static final int DIRECTIONS = 6;

    /** Not a power of two, or the columns would crowd each other out of the processor's cache. */
    private static final int KEPT = Grid.LONGEST_SIDE + 3;

    /** How many hexes have a {@link #number}: all that a map can have, and a rim. */
    static final int NUMBERED = KEPT * KEPT;

    private static final Hex[] MADE = new Hex[NUMBERED];

    static {
        Arrays.setAll(MADE, number -> new Hex(number / KEPT, number % KEPT));
    }

    /** The same as a new one. Searches step through millions of hexes, so those that a map can have are made once. */
    static Hex at(int column, int row) {
        return (column | row) < 0 || column >= KEPT || row >= KEPT ? new Hex(column, row) : MADE[column * KEPT + row];
    }

    static Hex numbered(int number) {
        return MADE[number];
    }

    /** In the order of {@link #compareTo}, whatever the map. */
    int number() {
        return column * KEPT + row;
    }

    int numberOfNeighbour(int direction) {
        int next = column + ACROSS[direction];
        return next * KEPT + slant() + DOWN[direction] + ((next + 1) >> 1);
    }

    static Hex axial(int column, int slant) {
        return at(column, slant + ((column + 1) >> 1));
    }

    /** The second axial coordinate, in which a straight line has even steps. */
    int slant() {
        return row - ((column + 1) >> 1);
    }

    /** The next hex in a direction from 0 (north) clockwise to 5. It may lie off the map. */
    public Hex neighbour(int direction) {
        return axial(column + ACROSS[direction], slant() + DOWN[direction]);
    }

    /** −1 if the other is no neighbour. */
    public int directionTo(Hex other) {
        int across = other.column - column;
        int down = other.slant() - slant();
        return Math.abs(across) > 1 || Math.abs(down) > 1 ? -1 : DIRECTION_OF[3 * across + down + 4];
    }

    /** The neighbour beyond the side that a line to another hex leaves by; or two, if it leaves by their corner. */
    public List<Hex> neighboursToward(Hex other) {
        List<Hex> nearest = new ArrayList<>(2);
        long most = 1;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            Hex next = neighbour(direction);
            long along = dot(next, other);
            if (along > most) {
                nearest.clear();
                most = along;
            }
            if (along == most) {
                nearest.add(next);
            }
        }
        return nearest;
    }

    public List<Hex> neighbours() {
        return List.of(neighbour(0), neighbour(1), neighbour(2), neighbour(3), neighbour(4), neighbour(5));
    }

    public int distanceTo(Hex other) {
        int across = other.column - column;
        int down = other.slant() - slant();
        return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2;
    }

    /** This hex and all others up to a distance, in order. */
    public List<Hex> within(int distance) {
        List<Hex> hexes = new ArrayList<>(3 * Math.max(0, distance) * (distance + 1) + 1);
        for (int across = -distance; across <= distance; across++) {
            int last = Math.min(distance, distance - across);
            for (int down = Math.max(-distance, -distance - across); down <= last; down++) {
                hexes.add(axial(column + across, slant() + down));
            }
        }
        return hexes;
    }

    /** The centre, eastward, where neighbours are 1 apart. */
    public double x() {
        return column * Math.sqrt(3) / 2;
    }

    /** The centre, southward, where neighbours are 1 apart. */
    public double y() {
        return row + (column % 2 == 0 ? 0.5 : 0);
    }

    /** Whether two other hexes lie 120° or more apart as seen from here. Whole numbers keep the edge exact. */
    public boolean liesBetween(Hex one, Hex other) {
        long product = dot(one, other);
        return product < 0 && 4 * product * product >= dot(one, one) * dot(other, other);
    }

    /** Of the ways from here to two hexes, where a step with itself gives 2. */
    long dot(Hex one, Hex other) {
        int oneAcross = one.column - column;
        int oneDown = one.slant() - slant();
        int otherAcross = other.column - column;
        int otherDown = other.slant() - slant();
        return (long) oneAcross * otherAcross
                + (long) oneDown * otherDown
                + (long) (oneAcross + oneDown) * (otherAcross + otherDown);
    }

    @Override
    public int compareTo(Hex other) {
        return column != other.column ? Integer.compare(column, other.column) : Integer.compare(row, other.row);
    }

    // A record's own are slow until they are compiled, and hexes are compared more than anything else.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Hex hex && column == hex.column && row == hex.row;
    }

    @Override
    public int hashCode() {
        return 31 * column + row;
    }
}
