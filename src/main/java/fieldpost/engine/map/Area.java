package fieldpost.engine.map;

import static java.util.Comparator.comparingDouble;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable set of hexes that iterates column by column. */
public final class Area implements Iterable<Hex> {
    public static final Area NONE = new Area(0, new BitSet());

    private static final int ROWS = 256;
    private static final int WORDS_A_COLUMN = ROWS / Long.SIZE;

    /** The bits begin at the area's own first column, so that it costs the same wherever it lies. */
    private final int west;

    private final BitSet bits;

    // Worked out when first wanted. All are immutable, so threads that race only do the work twice.
    private @Nullable List<Hex> hexes;
    private @Nullable Hex centre;
    private @Nullable Integer radius;

    private Area(int west, BitSet bits) {
        int blank = Math.max(0, bits.nextSetBit(0)) / ROWS;
        this.west = bits.isEmpty() ? 0 : west + blank;
        this.bits = bits.get(blank * ROWS, bits.length());
    }

    public static Area of(Hex... hexes) {
        return of(Arrays.asList(hexes));
    }

    /** Hexes that no map could hold are left out. */
    public static Area of(Collection<Hex> hexes) {
        int west = Integer.MAX_VALUE;
        for (Hex hex : hexes) {
            west = Math.min(west, Math.max(1, hex.column()));
        }
        BitSet bits = new BitSet();
        for (Hex hex : hexes) {
            if (fits(hex)) {
                bits.set((hex.column() - west) * ROWS + hex.row());
            }
        }
        return new Area(west, bits);
    }

    public static Area rectangle(Hex corner, Hex opposite) {
        BitSet bits = new BitSet();
        int top = Math.min(corner.row(), opposite.row());
        int bottom = Math.max(corner.row(), opposite.row());
        for (int column = Math.abs(corner.column() - opposite.column()); column >= 0; column--) {
            bits.set(column * ROWS + top, column * ROWS + bottom + 1);
        }
        return new Area(Math.min(corner.column(), opposite.column()), bits);
    }

    private static boolean fits(Hex hex) {
        return hex.column() > 0 && hex.row() > 0 && hex.row() < ROWS;
    }

    private Hex hex(int bit) {
        return new Hex(west + bit / ROWS, bit % ROWS);
    }

    public boolean contains(Hex hex) {
        return fits(hex) && hex.column() >= west && bits.get((hex.column() - west) * ROWS + hex.row());
    }

    public boolean containsAll(Area other) {
        return other.minus(this).isEmpty();
    }

    public boolean overlaps(Area other) {
        return west > other.west ? other.overlaps(this) : other.bits.intersects(bitsFrom(other.west));
    }

    public Area plus(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return west <= other.west ? combined(other, BitSet::or) : other.combined(this, BitSet::or);
    }

    public Area minus(Area other) {
        return combined(other, BitSet::andNot);
    }

    public Area sharedWith(Area other) {
        return combined(other, BitSet::and);
    }

    public Area where(Predicate<Hex> test) {
        return of(stream().filter(test).toList());
    }

    private Area combined(Area other, BiConsumer<BitSet, BitSet> operation) {
        BitSet result = bitsFrom(west);
        operation.accept(result, other.bitsFrom(west));
        return new Area(west, result);
    }

    /** A copy of the bits as if they began at another column. What lies west of that is left out. */
    private BitSet bitsFrom(int column) {
        if (column >= west) {
            return bits.get(Math.min((column - west) * ROWS, bits.length()), bits.length());
        }
        long[] words = bits.toLongArray();
        int blank = (west - column) * WORDS_A_COLUMN;
        return BitSet.valueOf(LongBuffer.allocate(blank + words.length).put(blank, words));
    }

    public boolean isEmpty() {
        return bits.isEmpty();
    }

    public int size() {
        return bits.cardinality();
    }

    private List<Hex> hexes() {
        List<Hex> listed = hexes;
        if (listed == null) {
            listed = bits.stream().mapToObj(this::hex).collect(Collectors.toUnmodifiableList());
            hexes = listed;
        }
        return listed;
    }

    public Stream<Hex> stream() {
        return hexes().stream();
    }

    @Override
    public Iterator<Hex> iterator() {
        return hexes().iterator();
    }

    /** The area must not be empty. */
    public Hex nearestTo(Hex hex) {
        Iterator<Hex> each = iterator();
        Hex nearest = each.next();
        int least = hex.distanceTo(nearest);
        while (each.hasNext()) {
            Hex next = each.next();
            int distance = hex.distanceTo(next);
            if (distance < least) {
                nearest = next;
                least = distance;
            }
        }
        return nearest;
    }

    public int distanceTo(Hex hex) {
        return contains(hex) ? 0 : nearestTo(hex).distanceTo(hex);
    }

    /** Its own hex nearest to its middle. The area must not be empty. */
    public Hex centre() {
        Hex found = centre;
        if (found == null) {
            double x = stream().mapToDouble(Hex::x).average().orElseThrow();
            double y = stream().mapToDouble(Hex::y).average().orElseThrow();
            found = stream()
                    .min(comparingDouble(hex -> (hex.x() - x) * (hex.x() - x) + (hex.y() - y) * (hex.y() - y)))
                    .orElseThrow();
            centre = found;
        }
        return found;
    }

    /** How far its farthest hex lies from its centre. The area must not be empty. */
    int radius() {
        Integer found = radius;
        if (found == null) {
            found = stream().mapToInt(centre()::distanceTo).max().orElseThrow();
            radius = found;
        }
        return found;
    }

    /** The same hexes as a few rectangles, for writing an area down. */
    public List<Rectangle> rectangles() {
        List<Rectangle> rectangles = new ArrayList<>();
        BitSet left = bitsFrom(west);
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int length = left.nextClearBit(first) - first;
            int top = first;
            while (left.get(top) && left.nextClearBit(top) - top == length && !left.get(top - 1)) {
                left.clear(top, top + length);
                top += ROWS;
            }
            rectangles.add(new Rectangle(hex(first), hex(top - ROWS + length - 1)));
        }
        return rectangles;
    }

    public record Rectangle(Hex topLeft, Hex bottomRight) {}

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Area area && west == area.west && bits.equals(area.bits);
    }

    @Override
    public int hashCode() {
        return 31 * west + bits.hashCode();
    }

    @Override
    public String toString() {
        return rectangles().toString();
    }
}
