package fieldpost.engine.map;

import static java.util.Comparator.comparingDouble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.LongBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable set of hexes that iterates column by column. */
public final class Area implements Iterable<Hex> {
    public static final Area NONE = new Area(0, new long[0]);

    private static final int ROWS = 256;
    private static final int WORDS_A_COLUMN = ROWS / Long.SIZE;

    /** The bits begin at the area's own first column, so that it costs the same wherever it lies. */
    private final int west;

    private final long[] words;

    // Worked out when first wanted. All are immutable, so threads that race only do the work twice.
    private volatile Hex @Nullable [] hexes;
    private @Nullable Hex centre;
    private @Nullable Integer radius;
    private int hash;

    private Area(int west, long[] words) {
        this.west = west;
        this.words = words;
    }

    /** Without empty columns at either end, so that equal areas have equal words. */
    private static Area trimmed(int west, long[] words) {
        int first = 0;
        int end = words.length;
        while (first < end && words[first] == 0) {
            first++;
        }
        while (end > first && words[end - 1] == 0) {
            end--;
        }
        if (first == end) {
            return NONE;
        }
        int blank = first / WORDS_A_COLUMN;
        int from = blank * WORDS_A_COLUMN;
        int to = ((end - 1) / WORDS_A_COLUMN + 1) * WORDS_A_COLUMN;
        return new Area(west + blank, to - from == words.length ? words : Arrays.copyOfRange(words, from, to));
    }

    /** The column after its last. */
    private int east() {
        return west + words.length / WORDS_A_COLUMN;
    }

    /** The word that would stand at an index, were its columns to begin with another. */
    private long word(int firstColumn, int index) {
        int own = index + (firstColumn - west) * WORDS_A_COLUMN;
        return own >= 0 && own < words.length ? words[own] : 0;
    }

    public static Area of(Hex hex) {
        if (!fits(hex)) {
            return NONE;
        }
        long[] words = new long[WORDS_A_COLUMN];
        words[hex.row() / Long.SIZE] = 1L << hex.row();
        return new Area(hex.column(), words);
    }

    public static Area of(Hex... hexes) {
        return of(Arrays.asList(hexes));
    }

    /** Hexes that no map could hold are left out. */
    public static Area of(Collection<Hex> hexes) {
        int west = Integer.MAX_VALUE;
        int last = 0;
        for (Hex hex : hexes) {
            if (fits(hex)) {
                west = Math.min(west, hex.column());
                last = Math.max(last, hex.column());
            }
        }
        if (last == 0) {
            return NONE;
        }
        long[] words = new long[(last - west + 1) * WORDS_A_COLUMN];
        for (Hex hex : hexes) {
            if (fits(hex)) {
                words[(hex.column() - west) * WORDS_A_COLUMN + hex.row() / Long.SIZE] |= 1L << hex.row();
            }
        }
        return new Area(west, words);
    }

    public static Area rectangle(Hex corner, Hex opposite) {
        BitSet bits = new BitSet();
        int top = Math.min(corner.row(), opposite.row());
        int bottom = Math.max(corner.row(), opposite.row());
        for (int column = Math.abs(corner.column() - opposite.column()); column >= 0; column--) {
            bits.set(column * ROWS + top, column * ROWS + bottom + 1);
        }
        int columns = Math.abs(corner.column() - opposite.column()) + 1;
        return trimmed(
                Math.min(corner.column(), opposite.column()),
                Arrays.copyOf(bits.toLongArray(), columns * WORDS_A_COLUMN));
    }

    private static boolean fits(Hex hex) {
        return hex.column() > 0 && hex.row() > 0 && hex.row() < ROWS;
    }

    private Hex hex(int bit) {
        return Hex.at(west + bit / ROWS, bit % ROWS);
    }

    public boolean contains(Hex hex) {
        return fits(hex) && (word(hex.column(), hex.row() / Long.SIZE) & 1L << hex.row()) != 0;
    }

    public boolean containsAll(Area other) {
        for (int i = 0; i < other.words.length; i++) {
            if ((other.words[i] & ~word(other.west, i)) != 0) {
                return false;
            }
        }
        return true;
    }

    public boolean overlaps(Area other) {
        int shift = (west - other.west) * WORDS_A_COLUMN;
        for (int i = Math.max(0, -shift); i < Math.min(words.length, other.words.length - shift); i++) {
            if ((words[i] & other.words[i + shift]) != 0) {
                return true;
            }
        }
        return false;
    }

    public Area plus(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return combined(other, Math.min(west, other.west), Math.max(east(), other.east()), (one, two) -> one | two);
    }

    public Area minus(Area other) {
        return overlaps(other) ? combined(other, west, east(), (one, two) -> one & ~two) : this;
    }

    public Area sharedWith(Area other) {
        if (other.containsAll(this)) {
            return this;
        }
        return overlaps(other)
                ? combined(other, Math.max(west, other.west), Math.min(east(), other.east()), (one, two) -> one & two)
                : NONE;
    }

    public Area where(Predicate<Hex> test) {
        long[] kept = words;
        for (Hex hex : hexes()) {
            if (!test.test(hex)) {
                kept = kept == words ? words.clone() : kept;
                kept[(hex.column() - west) * WORDS_A_COLUMN + hex.row() / Long.SIZE] &= ~(1L << hex.row());
            }
        }
        return kept == words ? this : trimmed(west, kept);
    }

    private Area combined(Area other, int from, int to, LongBinaryOperator operation) {
        long[] result = new long[(to - from) * WORDS_A_COLUMN];
        for (int i = 0; i < result.length; i++) {
            result[i] = operation.applyAsLong(word(from, i), other.word(from, i));
        }
        return trimmed(from, result);
    }

    public boolean isEmpty() {
        return words.length == 0;
    }

    public int size() {
        int size = 0;
        for (long word : words) {
            size += Long.bitCount(word);
        }
        return size;
    }

    private Hex[] hexes() {
        Hex[] all = hexes;
        if (all == null) {
            all = new Hex[size()];
            int count = 0;
            for (int i = 0; i < words.length; i++) {
                for (long left = words[i]; left != 0; left &= left - 1) {
                    all[count++] = hex(i * Long.SIZE + Long.numberOfTrailingZeros(left));
                }
            }
            hexes = all;
        }
        return all;
    }

    public List<Hex> list() {
        return Collections.unmodifiableList(Arrays.asList(hexes()));
    }

    public Stream<Hex> stream() {
        return Arrays.stream(hexes());
    }

    @Override
    public Iterator<Hex> iterator() {
        return Arrays.asList(hexes()).iterator();
    }

    public boolean any(Predicate<Hex> test) {
        for (Hex hex : hexes()) {
            if (test.test(hex)) {
                return true;
            }
        }
        return false;
    }

    public boolean all(Predicate<Hex> test) {
        return !any(test.negate());
    }

    /** The area must not be empty. */
    public Hex nearestTo(Hex hex) {
        Hex[] all = hexes();
        if (all.length == 0) {
            throw new NoSuchElementException("An empty area has no nearest hex");
        }
        Hex nearest = all[0];
        int least = hex.distanceTo(nearest);
        // No hex of a later column is nearer than that column.
        for (int i = 1; i < all.length && least > Math.max(0, all[i].column() - hex.column()); i++) {
            int distance = hex.distanceTo(all[i]);
            if (distance < least) {
                nearest = all[i];
                least = distance;
            }
        }
        return nearest;
    }

    int farthestFrom(Hex hex) {
        int farthest = 0;
        for (Hex each : hexes()) {
            farthest = Math.max(farthest, hex.distanceTo(each));
        }
        return farthest;
    }

    public int distanceTo(Hex hex) {
        return contains(hex) ? 0 : nearestTo(hex).distanceTo(hex);
    }

    /** Its own hex nearest to its middle. The area must not be empty. */
    public Hex centre() {
        Hex found = centre;
        if (found == null && hexes().length == 1) {
            return hexes()[0];
        } else if (found == null) {
            DoubleSummaryStatistics across = new DoubleSummaryStatistics();
            DoubleSummaryStatistics down = new DoubleSummaryStatistics();
            for (Hex hex : hexes()) {
                across.accept(hex.x());
                down.accept(hex.y());
            }
            double x = across.getAverage();
            double y = down.getAverage();
            found = Collections.min(
                    list(), comparingDouble(hex -> (hex.x() - x) * (hex.x() - x) + (hex.y() - y) * (hex.y() - y)));
            centre = found;
        }
        return found;
    }

    /** How far its farthest hex lies from its centre. The area must not be empty. */
    int radius() {
        Integer found = radius;
        if (found == null) {
            found = farthestFrom(centre());
            radius = found;
        }
        return found;
    }

    /** The same hexes as a few rectangles, for writing an area down. */
    public List<Rectangle> rectangles() {
        List<Rectangle> rectangles = new ArrayList<>();
        BitSet left = BitSet.valueOf(words);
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
        return other instanceof Area area && west == area.west && Arrays.equals(words, area.words);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = 31 * west + Arrays.hashCode(words);
        }
        return hash;
    }

    @Override
    public String toString() {
        return rectangles().toString();
    }
}
