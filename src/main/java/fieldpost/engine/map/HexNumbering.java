package fieldpost.engine.map;

import java.util.OptionalInt;

/**
 * How a map is printed: which way its hexes stand, and what they are called.
 *
 * @param separator what stands between the two parts of a label, or nothing
 */
public record HexNumbering(Tops tops, Stagger stagger, Order order, String separator, Axis columns, Axis rows) {
    /** Column then row, from 0101 at the top left. */
    public static final HexNumbering USUAL =
            new HexNumbering(Tops.FLAT, Stagger.EVEN, Order.COLUMN_FIRST, "", Axis.USUAL, Axis.USUAL);

    public enum Tops {
        FLAT,
        POINTED
    }

    /** Which columns lie half a hex lower, or which rows half a hex to the right, counting from 1 at the top left. */
    public enum Stagger {
        EVEN,
        ODD
    }

    public enum Order {
        COLUMN_FIRST,
        ROW_FIRST
    }

    public enum Counting {
        UP,
        DOWN
    }

    /**
     * The names of the columns from the left, or of the rows from the top.
     *
     * @param first the number of the first; as a letter, 1 is A
     * @param digits how many a number is padded to; 0 leaves that to the map
     */
    public record Axis(boolean lettered, int first, Counting counting, int digits) {
        public static final Axis USUAL = new Axis(false, 1, Counting.UP, 0);
        private static final int ALPHABET = 26;

        /** A is 1, Z 26, AA 27 and BB 28. */
        public static OptionalInt numberOf(String letters) {
            int letter = letters.isEmpty() ? -1 : Character.toUpperCase(letters.charAt(0)) - 'A';
            return letter >= 0
                            && letter < ALPHABET
                            && letters.chars().allMatch(sign -> Character.toUpperCase(sign) == 'A' + letter)
                    ? OptionalInt.of((letters.length() - 1) * ALPHABET + letter + 1)
                    : OptionalInt.empty();
        }

        public int numberAt(int position) {
            return counting == Counting.UP ? first + position - 1 : first - position + 1;
        }

        int positionOf(int number) {
            return counting == Counting.UP ? number - first + 1 : first - number + 1;
        }

        /** The digits of the largest number among so many. */
        public int widest(int count) {
            int largest = Math.max(first, numberAt(count));
            return largest < 10 ? 1 : largest < 100 ? 2 : largest < 1000 ? 3 : 4;
        }

        String name(int position, int padding) {
            int number = numberAt(position);
            if (lettered && number > 0) {
                return Character.toString('A' + (number - 1) % ALPHABET).repeat((number - 1) / ALPHABET + 1);
            }
            String written = Integer.toString(number);
            return "0".repeat(Math.max(0, padding - written.length())) + written;
        }

        OptionalInt read(String name) {
            if (name.isEmpty() || name.length() > (lettered ? 50 : 4)) {
                return OptionalInt.empty();
            }
            if (lettered) {
                return numberOf(name);
            }
            return name.chars().allMatch(sign -> sign >= '0' && sign <= '9')
                    ? OptionalInt.of(Integer.parseInt(name))
                    : OptionalInt.empty();
        }
    }

    /** The same labels on hexes that stand another way. */
    public HexNumbering shaped(Tops newTops, Stagger newStagger) {
        return new HexNumbering(newTops, newStagger, order, separator, columns, rows);
    }

    public boolean isPointed() {
        return tops == Tops.POINTED;
    }

    public boolean isRowFirst() {
        return order == Order.ROW_FIRST;
    }

    public boolean hasLetters() {
        return columns.lettered() || rows.lettered();
    }

    /** Whether a label is digits alone, which only their count divides. */
    public boolean runsTogether() {
        return separator.isEmpty() && !hasLetters();
    }
}
