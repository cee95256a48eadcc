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
    private final int depth;

    // Most questions are about one hex, so the things in each are chained, in order. A link is a position plus 1.
    private final int[] firstLinks;
    private int[] nextLinks = new int[Long.SIZE];

    private Hex[] hexes = new Hex[Long.SIZE];

    /** For each coordinate, a bit for the position of each thing that lies before it. */
    private static final class Axis {
        private final long[][] before;

        Axis(int last, int things) {
            before = new long[last + 2][];
            Arrays.setAll(before, at -> new long[things / Long.SIZE + 1]);
        }

        /** What lies off the map counts to its edge. */
        int onMap(int coordinate) {
            return Math.max(0, Math.min(before.length - 2, coordinate));
        }

        /** From {@link #NOWHERE} it puts a thing on, and to there it takes it off. */
        void move(int position, int from, int to) {
            int word = position / Long.SIZE;
            if (word == before[0].length) {
                Arrays.setAll(before, at -> Arrays.copyOf(before[at], 2 * word));
            }
            int one = from == NOWHERE ? before.length : onMap(from) + 1;
            int other = to == NOWHERE ? before.length : onMap(to) + 1;
            for (int at = Math.min(one, other); at < Math.max(one, other); at++) {
                before[at][word] ^= 1L << position;
            }
        }

        long[] before(int coordinate) {
            return before[onMap(coordinate)];
        }

        long[] upTo(int coordinate) {
            return before[onMap(coordinate) + 1];
        }
    }

    /** Every answer is in the order in which the things were added, these first. */
    public HexIndex(Grid grid, List<T> things, Function<T, Hex> hexOf) {
        this.hexOf = hexOf;
        columns = new Axis(grid.breadth(), things.size());
        rows = new Axis(grid.depth(), things.size());
        depth = grid.depth() + 1;
        firstLinks = new int[(grid.breadth() + 1) * depth];
        things.forEach(this::add);
    }

    /** Gives its position. */
    public int add(T thing) {
        int position = things.size();
        things.add(thing);
        if (position == hexes.length) {
            hexes = Arrays.copyOf(hexes, 2 * position);
            nextLinks = Arrays.copyOf(nextLinks, 2 * position);
        }
        hexes[position] = hexOf.apply(thing);
        columns.move(position, NOWHERE, hexes[position].column());
        rows.move(position, NOWHERE, hexes[position].row());
        chain(position);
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
        unchain(position);
        hexes[position] = to;
        chain(position);
    }

    public void remove(int position) {
        columns.move(position, hexes[position].column(), NOWHERE);
        rows.move(position, hexes[position].row(), NOWHERE);
        unchain(position);
        things.set(position, null);
    }

    private void chain(int position) {
        nextLinks[position] = relink(position, position + 1);
    }

    private void unchain(int position) {
        relink(position, nextLinks[position]);
    }

    /** Replaces the link that leads to a position, or past it, in the chain of its hex. Gives the old one. */
    private int relink(int position, int link) {
        int[] links = firstLinks;
        int at = number(hexes[position]);
        while (links[at] != 0 && links[at] <= position) {
            at = links[at] - 1;
            links = nextLinks;
        }
        int old = links[at];
        links[at] = link;
        return old;
    }

    public List<T> all() {
        List<T> all = new ArrayList<>(things);
        all.removeIf(Objects::isNull);
        return Collections.unmodifiableList(all);
    }

    /** Must be told whenever a thing's hex has changed. */
    public void moved(T thing, Hex from) {
        replace(next(0, from, 0, thing::equals), thing);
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
        for (int at = next(0, centre, range, test); at >= 0; at = next(at + 1, centre, range, test)) {
            picked = Items.with(picked, get(at));
        }
        return picked;
    }

    public boolean anyNear(Hex centre, int range, Predicate<T> test) {
        return next(0, centre, range, test) >= 0;
    }

    public Optional<T> firstNear(Hex centre, int range, Predicate<T> test) {
        int position = next(0, centre, range, test);
        return position < 0 ? Optional.empty() : Optional.of(get(position));
    }

    public int sumAt(Hex hex, ToIntFunction<T> number) {
        int sum = 0;
        for (int at = nextAt(0, hex, thing -> true); at >= 0; at = nextAt(at + 1, hex, thing -> true)) {
            sum += number.applyAsInt(get(at));
        }
        return sum;
    }

    public boolean isEmptyAt(Hex hex) {
        return firstLinks[number(hex)] == 0;
    }

    private int number(Hex hex) {
        return columns.onMap(hex.column()) * depth + rows.onMap(hex.row());
    }

    /** From some position on, the first that is near and passes a test; −1 if none does. */
    private int next(int first, Hex centre, int range, Predicate<T> test) {
        return range == 0 ? nextAt(first, centre, test) : nextAround(first, centre, range, test);
    }

    private int nextAt(int first, Hex hex, Predicate<T> test) {
        int position = firstLinks[number(hex)] - 1;
        while (position >= 0 && !(position >= first && hexes[position].equals(hex) && test.test(get(position)))) {
            position = nextLinks[position] - 1;
        }
        return position;
    }

    private int nextAround(int first, Hex centre, int range, Predicate<T> test) {
        long[] west = columns.before(centre.column() - range);
        long[] east = columns.upTo(centre.column() + range);
        long[] north = rows.before(centre.row() - range);
        long[] south = rows.upTo(centre.row() + range);
        long wanted = -1L << first;
        for (int word = first / Long.SIZE; word * Long.SIZE < things.size(); word++) {
            for (long left = wanted & east[word] & ~west[word] & south[word] & ~north[word];
                    left != 0;
                    left &= left - 1) {
                int position = word * Long.SIZE + Long.numberOfTrailingZeros(left);
                if (hexes[position].distanceTo(centre) <= range && test.test(get(position))) {
                    return position;
                }
            }
            wanted = -1L;
        }
        return -1;
    }
}
