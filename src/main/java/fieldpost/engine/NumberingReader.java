package fieldpost.engine;

import fieldpost.map.Grid;
import fieldpost.map.Numbering;
import java.util.List;

/** Reads a map's {@code numbering}. */
public final class NumberingReader {
    private static final List<String> SEPARATORS = List.of(".", "-", "/", ":");
    private static final int HIGHEST_FIRST = 999;

    private enum Letters {
        NONE,
        COLUMNS,
        ROWS
    }

    /** Of each choice, the first is the default. */
    public static final List<Key> KEYS = List.of(
            Key.choice("tops", "Hex tops", Numbering.Tops.class),
            Key.choice("stagger", "Stagger", Numbering.Stagger.class)
                    .hinted(
                            "Which columns lie lower (with pointed tops, which rows lie to the right), counting from 1 at the top left."),
            Key.choice("order", "Order", Numbering.Order.class),
            Key.of("separator", "Separator", Key.Kind.TEXT).hinted("Nothing, or one of . - / :"),
            Key.choice("letters", "Letters for", Letters.class).hinted("After Z come AA, BB and so on."),
            Key.of("first-column", "Left column", Key.Kind.TEXT).hinted("Its number or letter."),
            Key.choice("count-columns", "Columns count", Numbering.Counting.class)
                    .hinted("From left to right."),
            Key.of("first-row", "Top row", Key.Kind.TEXT).hinted("Its number or letter."),
            Key.choice("count-rows", "Rows count", Numbering.Counting.class).hinted("From top to bottom."),
            Key.of("digits", "Digits", Key.Kind.TEXT).hinted("2 gives 04; 1 gives 4; “1 2” gives 412."));

    private NumberingReader() {}

    /** The grid of a map of so many printed columns and rows. */
    public static Grid read(Entry entry, int columns, int rows) {
        entry.allowing(Key.names(KEYS));
        Numbering.Order order = entry.choice("order", Numbering.Order.COLUMN_FIRST);
        Letters letters = entry.choice(
                "letters",
                isLetter(entry, "first-column")
                        ? Letters.COLUMNS
                        : isLetter(entry, "first-row") ? Letters.ROWS : Letters.NONE);
        List<Integer> digits = entry.find("digits").map(NumberingReader::digits).orElse(List.of(0));
        int leading = digits.get(0);
        int trailing = digits.get(digits.size() - 1);
        boolean rowFirst = order == Numbering.Order.ROW_FIRST;
        var numbering = new Numbering(
                entry.choice("tops", Numbering.Tops.FLAT),
                entry.choice("stagger", Numbering.Stagger.EVEN),
                order,
                entry.find("separator").map(NumberingReader::separator).orElse(""),
                axis(entry, "column", columns, letters == Letters.COLUMNS, rowFirst ? trailing : leading),
                axis(entry, "row", rows, letters == Letters.ROWS, rowFirst ? leading : trailing));
        int needed = rowFirst
                ? numbering.columns().widest(columns)
                : numbering.rows().widest(rows);
        if (numbering.runsTogether() && trailing > 0 && trailing < needed) {
            throw entry.get("digits")
                    .fault("with no separator, nothing would show where a hex's second number begins. Give it " + needed
                            + " digits, or add a separator.");
        }
        return new Grid(columns, rows, numbering);
    }

    private static boolean isLetter(Entry entry, String key) {
        return entry.text(key, "").matches("[A-Za-z]+");
    }

    private static List<Integer> digits(Entry entry) {
        List<Entry> parts = entry.parts("[\\s,]+");
        if (parts.isEmpty() || parts.size() > 2) {
            throw entry.fault("\"digits\" must be one number, or one for each part of a hex's label.");
        }
        return parts.stream().map(part -> part.number(1, 4)).toList();
    }

    private static String separator(Entry entry) {
        if (entry.text().equalsIgnoreCase("none")) {
            return "";
        }
        if (!SEPARATORS.contains(entry.text())) {
            throw entry.fault("the separator must be one of " + String.join(" ", SEPARATORS) + ", not \"" + entry.text()
                    + "\". In orders, commas and spaces stand between hexes.");
        }
        return entry.text();
    }

    private static Numbering.Axis axis(Entry entry, String what, int count, boolean lettered, int digits) {
        Numbering.Counting counting = entry.choice("count-" + what + "s", Numbering.Counting.UP);
        int first = entry.find("first-" + what)
                .map(given -> first(given, lettered))
                .orElse(counting == Numbering.Counting.UP ? 1 : count);
        var axis = new Numbering.Axis(lettered, first, counting, digits);
        if (axis.numberAt(count) < (lettered ? 1 : 0)) {
            Entry given = entry.get("first-" + what);
            throw given.fault(count + " " + what + "s that count down from " + given.text() + " would run past "
                    + (lettered ? "A" : "0") + ". \"" + given.name() + "\" is the " + what + " at the "
                    + (what.equals("row") ? "top." : "left."));
        }
        return axis;
    }

    private static int first(Entry entry, boolean lettered) {
        if (!lettered || entry.text().matches("[0-9]+")) {
            return entry.number(lettered ? 1 : 0, lettered ? Grid.LONGEST_SIDE : HIGHEST_FIRST);
        }
        return Numbering.Axis.numberOf(entry.text()).stream()
                .filter(number -> number <= Grid.LONGEST_SIDE)
                .findFirst()
                .orElseThrow(() -> entry.fault(
                        "\"" + entry.name() + "\" must be a letter such as A, or BB, not \"" + entry.text() + "\"."));
    }
}
