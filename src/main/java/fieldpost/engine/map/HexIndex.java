package fieldpost.engine.map;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Things on a map, sorted into squares so that finding those near a hex costs the same however many lie elsewhere. */
public final class HexIndex<T> {
    /** The side of a square, in hexes. */
    private static final int SIDE = 4;

    private static final long[] EMPTY = {};

    /** By position; null where one has been taken off. */
    private final List<@Nullable T> things = new ArrayList<>();

    private final Function<T, Hex> hexOf;
    private final int across;
    private final int down;

    /** For each square, the positions of the things in it. */
    private final long[][] squares;

    private Hex[] hexes = new Hex[Long.SIZE];

    /** Every answer is in the order in which the things were added, these first. */
    public HexIndex(Grid grid, List<T> things, Function<T, Hex> hexOf) {

        this.hexOf = hexOf;
        across = grid.breadth() / SIDE + 1;
        down = grid.depth() / SIDE + 1;
        squares = new long[across * down][];
        Arrays.fill(squares, EMPTY);
        things.forEach(this::add);
    }

    /** Gives its position. */
    public int add(T thing) {
        things.add(thing);
        pin(things.size() - 1);
        return things.size() - 1;
    }

    public T get(int position) {
        return requireNonNull(things.get(position));
    }

    public void replace(int position, T thing) {
        remove(position);
        things.set(position, thing);
        pin(position);
    }

    public void remove(int position) {
        unpin(position);
        things.set(position, null);
    }

    public List<T> all() {
        return things.stream().filter(Objects::nonNull).toList();
    }

    private void pin(int position) {
        if (position == hexes.length) {
            hexes = Arrays.copyOf(hexes, 2 * position);
        }
        hexes[position] = hexOf.apply(get(position));
        int square = square(hexes[position]);
        int word = position / Long.SIZE;
        if (word >= squares[square].length) {
            squares[square] = Arrays.copyOf(squares[square], word + 1);
        }
        squares[square][word] |= 1L << position;
    }

    private void unpin(int position) {
        squares[square(hexes[position])][position / Long.SIZE] &= ~(1L << position);
    }

    /** Must be told whenever a thing's hex has changed. */
    public void moved(T thing, Hex from) {
        int position = firstAt(from, thing::equals);
        unpin(position);
        pin(position);
    }

    public List<T> at(Hex hex, Predicate<T> test) {
        return near(hex, 0, test);
    }

    public boolean anyAt(Hex hex, Predicate<T> test) {
        return firstAt(hex, test) >= 0;
    }

    private int firstAt(Hex hex, Predicate<T> test) {
        long[] pinned = squares[square(hex)];
        for (int word = 0; word < pinned.length; word++) {
            for (long left = pinned[word]; left != 0; left &= left - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (hexes[position].equals(hex) && test.test(get(position))) {
                    return position;
                }
            }
        }
        return -1;
    }

    public List<T> in(Area area, Predicate<T> test) {
        return area.isEmpty()
                ? List.of()
                : near(area.centre(), area.radius(), thing -> area.contains(hexOf.apply(thing)) && test.test(thing));
    }

    /** Those up to some hexes away that pass a test. */
    public List<T> near(Hex centre, int range, Predicate<T> test) {
        int west = part(centre.column() - range, across);
        int east = part(centre.column() + range, across);
        int north = part(centre.row() - range, down);
        int south = part(centre.row() + range, down);
        List<T> picked = null;
        for (int word = 0; word * Long.SIZE < things.size(); word++) {
            for (long left = pinned(word, west, east, north, south); left != 0; left &= left - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (hexes[position].distanceTo(centre) <= range && test.test(get(position))) {
                    picked = picked == null ? new ArrayList<>(4) : picked;
                    picked.add(get(position));
                }
            }
        }
        return picked == null ? List.of() : picked;
    }

    /** One word of the positions in a block of squares. */
    private long pinned(int word, int west, int east, int north, int south) {
        long found = 0;
        for (int x = west; x <= east; x++) {
            for (int y = north; y <= south; y++) {
                long[] pinned = squares[x * down + y];
                found |= word < pinned.length ? pinned[word] : 0;
            }
        }
        return found;
    }

    private int square(Hex hex) {
        return part(hex.column(), across) * down + part(hex.row(), down);
    }

    /** What lies off the map counts to the square at the edge. */
    private static int part(int coordinate, int parts) {
        return Math.max(0, Math.min(parts - 1, coordinate / SIDE));
    }
}
