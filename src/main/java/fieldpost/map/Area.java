package fieldpost.map;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable set of hexes that iterates column by column. */
public final class Area implements Iterable<Hex> {
    public static final Area NONE = new Area(new BitSet());

    private static final int ROWS = 256;

    private final BitSet bits;

    private Area(BitSet bits) {
        this.bits = bits;
    }

    public static Area of(Hex... hexes) {
        return of(Arrays.asList(hexes));
    }

    /** Hexes that no map could hold are left out. */
    public static Area of(Collection<Hex> hexes) {
        BitSet bits = new BitSet();
        hexes.stream().filter(Area::fits).forEach(hex -> bits.set(bit(hex)));
        return new Area(bits);
    }

    public static Area rectangle(Hex corner, Hex opposite) {
        BitSet bits = new BitSet();
        int top = Math.min(corner.row(), opposite.row());
        int bottom = Math.max(corner.row(), opposite.row());
        int east = Math.max(corner.column(), opposite.column());
        for (int column = Math.min(corner.column(), opposite.column()); column <= east; column++) {
            bits.set(column * ROWS + top, column * ROWS + bottom + 1);
        }
        return new Area(bits);
    }

    private static boolean fits(Hex hex) {
        return hex.column() > 0 && hex.row() > 0 && hex.row() < ROWS;
    }

    private static int bit(Hex hex) {
        return hex.column() * ROWS + hex.row();
    }

    private static Hex hex(int bit) {
        return new Hex(bit / ROWS, bit % ROWS);
    }

    public boolean contains(Hex hex) {
        return fits(hex) && bits.get(bit(hex));
    }

    public boolean containsAll(Area other) {
        return other.minus(this).isEmpty();
    }

    public boolean overlaps(Area other) {
        return bits.intersects(other.bits);
    }

    public Area plus(Area other) {
        return combined(other, BitSet::or);
    }

    public Area minus(Area other) {
        return combined(other, BitSet::andNot);
    }

    public Area sharedWith(Area other) {
        return combined(other, BitSet::and);
    }

    private Area combined(Area other, BiConsumer<BitSet, BitSet> operation) {
        BitSet result = (BitSet) bits.clone();
        operation.accept(result, other.bits);
        return new Area(result);
    }

    public boolean isEmpty() {
        return bits.isEmpty();
    }

    public int size() {
        return bits.cardinality();
    }

    public Stream<Hex> stream() {
        return bits.stream().mapToObj(Area::hex);
    }

    @Override
    public Iterator<Hex> iterator() {
        return stream().iterator();
    }

    /** The area must not be empty. */
    public Hex nearestTo(Hex hex) {
        return stream().min(comparingInt(hex::distanceTo)).orElseThrow();
    }

    public int distanceTo(Hex hex) {
        return contains(hex) ? 0 : nearestTo(hex).distanceTo(hex);
    }

    /** Its own hex nearest to its middle. The area must not be empty. */
    public Hex centre() {
        double x = stream().mapToDouble(Hex::x).average().orElseThrow();
        double y = stream().mapToDouble(Hex::y).average().orElseThrow();
        return stream()
                .min(comparingDouble(hex -> (hex.x() - x) * (hex.x() - x) + (hex.y() - y) * (hex.y() - y)))
                .orElseThrow();
    }

    /** The same hexes as a few rectangles, for writing an area down. */
    public List<Rectangle> rectangles() {
        List<Rectangle> rectangles = new ArrayList<>();
        BitSet left = (BitSet) bits.clone();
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
        return other instanceof Area area && bits.equals(area.bits);
    }

    @Override
    public int hashCode() {
        return bits.hashCode();
    }

    @Override
    public String toString() {
        return rectangles().toString();
    }
}
