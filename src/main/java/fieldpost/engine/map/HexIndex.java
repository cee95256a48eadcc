package fieldpost.engine.map;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Things on a map, sorted into squares so that finding those near a hex costs the same however many lie elsewhere. */
public final class HexIndex<T> {
    /** The side of a square, in hexes. */
    private static final int SIDE = 4;

    /** By position; null where one has been taken off. */
    private final List<@Nullable T> things = new ArrayList<>();

    private final Function<T, Hex> hexOf;
    private final int across;
    private final int down;

    /** For each square, the positions of the things in it. */
    private final @Nullable BitSet[] squares;

    /** Every answer is in the order in which the things were added, these first. */
    public HexIndex(Grid grid, List<T> things, Function<T, Hex> hexOf) {

        this.hexOf = hexOf;
        across = grid.breadth() / SIDE + 1;
        down = grid.depth() / SIDE + 1;
        squares = new BitSet[across * down];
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
        requireNonNull(squares[square(hexOf.apply(get(position)))]).clear(position);
        things.set(position, null);
    }

    public List<T> all() {
        return things.stream().filter(Objects::nonNull).toList();
    }

    private void pin(int position) {
        int square = square(hexOf.apply(get(position)));
        BitSet pinned = Objects.requireNonNullElseGet(squares[square], BitSet::new);
        pinned.set(position);
        squares[square] = pinned;
    }

    /** Must be told whenever a thing's hex has changed. */
    public void moved(T thing, Hex from) {
        BitSet pinned = requireNonNull(squares[square(from)]);
        int position = pinned.nextSetBit(0);
        while (!get(position).equals(thing)) {
            position = pinned.nextSetBit(position + 1);
        }
        pinned.clear(position);
        pin(position);
    }

    public List<T> at(Hex hex, Predicate<T> test) {
        BitSet pinned = squares[square(hex)];
        return pinned == null ? List.of() : pick(pinned, hex, 0, test);
    }

    public List<T> in(Area area, Predicate<T> test) {
        return area.isEmpty()
                ? List.of()
                : near(area.centre(), area.radius(), thing -> area.contains(hexOf.apply(thing)) && test.test(thing));
    }

    /** Those up to some hexes away that pass a test. */
    public List<T> near(Hex centre, int range, Predicate<T> test) {
        if (range == 0) {
            return at(centre, test);
        }
        BitSet found = new BitSet();
        int east = part(centre.column() + range, across);
        int south = part(centre.row() + range, down);
        for (int x = part(centre.column() - range, across); x <= east; x++) {
            for (int y = part(centre.row() - range, down); y <= south; y++) {
                BitSet pinned = squares[x * down + y];
                if (pinned != null) {
                    found.or(pinned);
                }
            }
        }
        return pick(found, centre, range, test);
    }

    private List<T> pick(BitSet positions, Hex centre, int range, Predicate<T> test) {
        List<T> picked = new ArrayList<>();
        for (int position = positions.nextSetBit(0); position >= 0; position = positions.nextSetBit(position + 1)) {
            T thing = get(position);
            if (hexOf.apply(thing).distanceTo(centre) <= range && test.test(thing)) {
                picked.add(thing);
            }
        }
        return picked;
    }

    private int square(Hex hex) {
        return part(hex.column(), across) * down + part(hex.row(), down);
    }

    /** What lies off the map counts to the square at the edge. */
    private static int part(int coordinate, int parts) {
        return Math.max(0, Math.min(parts - 1, coordinate / SIDE));
    }
}
