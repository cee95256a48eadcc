package fieldpost.engine.map;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.items.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Things on a map, sorted by column and by row so that those near a hex are found without looking at the rest. */
public final class HexIndex<T> {
    private static final int NOWHERE = Integer.MAX_VALUE;

    /** By position; null where one has been taken off. */
    private final List<@Nullable T> things = new ArrayList<>();

    private final Function<T, Hex> hexOf;
    private final Axis columns;
    private final Axis rows;
    private Hex[] hexes = new Hex[Long.SIZE];

    /** For each coordinate, a bit for the position of each thing that lies before it. */
    private static final class Axis {
        private final int length;

        /** All coordinates for the first 64 positions, and so on. */
        private long[] before;

        Axis(int last) {
            length = last + 2;
            before = new long[length];
        }

        /** What lies off the map counts to its edge. */
        private int onMap(int coordinate) {
            return Math.max(0, Math.min(length - 2, coordinate));
        }

        /** From {@link #NOWHERE} it puts a thing on, and to there it takes it off. */
        void move(int position, int from, int to) {
            int first = position / Long.SIZE * length;
            if (first == before.length) {
                before = Arrays.copyOf(before, 2 * first);
            }
            int one = from == NOWHERE ? length : onMap(from) + 1;
            int other = to == NOWHERE ? length : onMap(to) + 1;
            for (int at = Math.min(one, other); at < Math.max(one, other); at++) {
                before[first + at] ^= 1L << position;
            }
        }

        long near(int word, int coordinate, int range) {
            return before[word * length + onMap(coordinate + range) + 1]
                    & ~before[word * length + onMap(coordinate - range)];
        }
    }

    /** Every answer is in the order in which the things were added, these first. */
    public HexIndex(Grid grid, List<T> things, Function<T, Hex> hexOf) {
        this.hexOf = hexOf;
        columns = new Axis(grid.breadth());
        rows = new Axis(grid.depth());
        things.forEach(this::add);
    }

    /** Gives its position. */
    public int add(T thing) {
        int position = things.size();
        things.add(thing);
        if (position == hexes.length) {
            hexes = Arrays.copyOf(hexes, 2 * position);
        }
        hexes[position] = hexOf.apply(thing);
        columns.move(position, NOWHERE, hexes[position].column());
        rows.move(position, NOWHERE, hexes[position].row());
        return position;
    }

    public T get(int position) {
        return requireNonNull(things.get(position));
    }

    public void replace(int position, T thing) {
        things.set(position, thing);
        Hex to = hexOf.apply(thing);
        columns.move(position, hexes[position].column(), to.column());
        rows.move(position, hexes[position].row(), to.row());
        hexes[position] = to;
    }

    public void remove(int position) {
        columns.move(position, hexes[position].column(), NOWHERE);
        rows.move(position, hexes[position].row(), NOWHERE);
        things.set(position, null);
    }

    public List<T> all() {
        List<T> all = new ArrayList<>(things);
        all.removeIf(Objects::isNull);
        return Collections.unmodifiableList(all);
    }

    /** Must be told whenever a thing's hex has changed. */
    public void moved(T thing, Hex from) {
        replace(positionNear(from, 0, thing::equals), thing);
    }

    public List<T> at(Hex hex, Predicate<T> test) {
        return near(hex, 0, test);
    }

    public List<T> in(Area area, Predicate<T> test) {
        return area.isEmpty()
                ? List.of()
                : near(area.centre(), area.radius(), thing -> area.contains(hexOf.apply(thing)) && test.test(thing));
    }

    /** Those up to some hexes away that pass a test. */
    public List<T> near(Hex centre, int range, Predicate<T> test) {
        List<T> picked = List.of();
        for (int word = 0; word * Long.SIZE < things.size(); word++) {
            for (long left = inSquare(word, centre, range); left != 0; left &= left - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (hexes[position].distanceTo(centre) <= range && test.test(get(position))) {
                    picked = Items.with(picked, get(position));
                }
            }
        }
        return picked;
    }

    public boolean anyNear(Hex centre, int range, Predicate<T> test) {
        return positionNear(centre, range, test) >= 0;
    }

    public Optional<T> firstNear(Hex centre, int range, Predicate<T> test) {
        int position = positionNear(centre, range, test);
        return position < 0 ? Optional.empty() : Optional.of(get(position));
    }

    private int positionNear(Hex centre, int range, Predicate<T> test) {
        for (int word = 0; word * Long.SIZE < things.size(); word++) {
            for (long left = inSquare(word, centre, range); left != 0; left &= left - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (hexes[position].distanceTo(centre) <= range && test.test(get(position))) {
                    return position;
                }
            }
        }
        return -1;
    }

    public int sumAt(Hex hex, ToIntFunction<T> number) {
        int sum = 0;
        for (int word = 0; word * Long.SIZE < things.size(); word++) {
            for (long left = inSquare(word, hex, 0); left != 0; left &= left - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                sum += hexes[position].equals(hex) ? number.applyAsInt(get(position)) : 0;
            }
        }
        return sum;
    }

    /** One word of the positions within some columns and rows of a hex. */
    private long inSquare(int word, Hex centre, int range) {
        return columns.near(word, centre.column(), range) & rows.near(word, centre.row(), range);
    }
}
