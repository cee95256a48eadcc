package fieldpost.engine.scenario;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.HexNumbering;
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
    public static final List<ScenarioKey> KEYS = List.of(
            ScenarioKey.choice("tops", "Hex tops", HexNumbering.Tops.class),
            ScenarioKey.choice("stagger", "Stagger", HexNumbering.Stagger.class)
                    .hinted(
                            "Which columns lie lower (with pointed tops, which rows lie to the right), counting from 1 at the top left."),
            ScenarioKey.choice("order", "Order", HexNumbering.Order.class),
            ScenarioKey.of("separator", "Separator", ScenarioKey.Kind.TEXT).hinted("Nothing, or one of . - / :"),
            ScenarioKey.choice("letters", "Letters for", Letters.class).hinted("After Z come AA, BB and so on."),
            ScenarioKey.of("first-column", "Left column", ScenarioKey.Kind.TEXT).hinted("Its number or letter."),
            ScenarioKey.choice("count-columns", "Columns count", HexNumbering.Counting.class)
                    .hinted("From left to right."),
            ScenarioKey.of("first-row", "Top row", ScenarioKey.Kind.TEXT).hinted("Its number or letter."),
            ScenarioKey.choice("count-rows", "Rows count", HexNumbering.Counting.class)
                    .hinted("From top to bottom."),
            ScenarioKey.of("digits", "Digits", ScenarioKey.Kind.TEXT)
                    .hinted("2 gives 04; 1 gives 4; “1 2” gives 412."));

    private NumberingReader() {}

    /** The grid of a map of so many printed columns and rows. */
    public static Grid read(ScenarioEntry entry, int columns, int rows) {
        entry.allowing(ScenarioKey.names(KEYS));
        HexNumbering.Order order = entry.choice("order", HexNumbering.Order.COLUMN_FIRST);
        Letters letters = entry.choice(
                "letters",
                isLetter(entry, "first-column")
                        ? Letters.COLUMNS
                        : isLetter(entry, "first-row") ? Letters.ROWS : Letters.NONE);
        List<Integer> digits = entry.find("digits").map(NumberingReader::digits).orElse(List.of(0));
        int leading = digits.get(0);
        int trailing = digits.get(digits.size() - 1);
        boolean rowFirst = order == HexNumbering.Order.ROW_FIRST;
        var numbering = new HexNumbering(
                entry.choice("tops", HexNumbering.Tops.FLAT),
                entry.choice("stagger", HexNumbering.Stagger.EVEN),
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

    private static boolean isLetter(ScenarioEntry entry, String key) {
        return entry.text(key, "").matches("[A-Za-z]+");
    }

    private static List<Integer> digits(ScenarioEntry entry) {
        List<ScenarioEntry> parts = entry.parts("[\\s,]+");
        if (parts.isEmpty() || parts.size() > 2) {
            throw entry.fault("\"digits\" must be one number, or one for each part of a hex's label.");
        }
        return parts.stream().map(part -> part.number(1, 4)).toList();
    }

    private static String separator(ScenarioEntry entry) {
        if (entry.text().equalsIgnoreCase("none")) {
            return "";
        }
        if (!SEPARATORS.contains(entry.text())) {
            throw entry.fault("the separator must be one of " + String.join(" ", SEPARATORS) + ", not \"" + entry.text()
                    + "\". In orders, commas and spaces stand between hexes.");
        }
        return entry.text();
    }

    private static HexNumbering.Axis axis(ScenarioEntry entry, String what, int count, boolean lettered, int digits) {
        HexNumbering.Counting counting = entry.choice("count-" + what + "s", HexNumbering.Counting.UP);
        int first = entry.find("first-" + what)
                .map(given -> first(given, lettered))
                .orElse(counting == HexNumbering.Counting.UP ? 1 : count);
        var axis = new HexNumbering.Axis(lettered, first, counting, digits);
        if (axis.numberAt(count) < (lettered ? 1 : 0)) {
            ScenarioEntry given = entry.get("first-" + what);
            throw given.fault(count + " " + what + "s that count down from " + given.text() + " would run past "
                    + (lettered ? "A" : "0") + ". \"" + given.name() + "\" is the " + what + " at the "
                    + (what.equals("row") ? "top." : "left."));
        }
        return axis;
    }

    private static int first(ScenarioEntry entry, boolean lettered) {
        if (!lettered || entry.text().matches("[0-9]+")) {
            return entry.number(lettered ? 1 : 0, lettered ? Grid.LONGEST_SIDE : HIGHEST_FIRST);
        }
        return HexNumbering.Axis.numberOf(entry.text()).stream()
                .filter(number -> number <= Grid.LONGEST_SIDE)
                .findFirst()
                .orElseThrow(() -> entry.fault(
                        "\"" + entry.name() + "\" must be a letter such as A, or BB, not \"" + entry.text() + "\"."));
    }
}
