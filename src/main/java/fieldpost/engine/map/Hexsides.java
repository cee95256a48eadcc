package fieldpost.engine.map;

import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What runs along a map's hexsides. One side may bear several kinds, as a hedge beside a stream. */
public final class Hexsides {
    public static final Hexsides NONE = new Hexsides(new Grid(1, 1), Map.of());

    private final SortedMap<HexsideKind, List<Hexside>> byKind = new TreeMap<>(comparingInt(HexsideKind::number));
    private final int depth;
    /** For each hex and direction, a bit for each kind. Empty if there are none at all. */
    private final int[] bits;

    /** Each side lies between two hexes of the grid. */
    public Hexsides(Grid grid, Map<HexsideKind, ? extends Collection<Hexside>> sides) {
        sides.forEach((kind, own) -> byKind.put(kind, own.stream().distinct().toList()));
        byKind.values().removeIf(List::isEmpty);
        depth = grid.depth();
        bits = new int[byKind.isEmpty() ? 0 : grid.size() * Hex.DIRECTIONS];
        byKind.forEach((kind, own) -> own.forEach(side -> {
            bits[index(side.one(), side.other())] |= 1 << kind.number();
            bits[index(side.other(), side.one())] |= 1 << kind.number();
        }));
    }

    private int index(Hex from, Hex to) {
        return ((from.column() - 1) * depth + from.row() - 1) * Hex.DIRECTIONS + from.directionTo(to);
    }

    public boolean isEmpty() {
        return bits.length == 0;
    }

    /** Those that the map uses. */
    public List<HexsideKind> kinds() {
        return List.copyOf(byKind.keySet());
    }

    /** In the order written. */
    public List<Hexside> of(HexsideKind kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    /** Between a hex of the map and a neighbour: a bit for the {@link HexsideKind#number} of each kind there. */
    public int bits(Hex from, Hex to) {
        return isEmpty() ? 0 : bits[index(from, to)];
    }

    public List<HexsideKind> between(Hex from, Hex to) {
        int there = bits(from, to);
        return byKind.keySet().stream()
                .filter(kind -> (there >> kind.number() & 1) != 0)
                .toList();
    }
}
