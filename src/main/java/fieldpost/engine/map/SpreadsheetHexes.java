package fieldpost.engine.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A spreadsheet takes a hex for a number, so that 0412 becomes 412, and 12.10 becomes 12.1 or 12,1. */
public final class SpreadsheetHexes {
    private static final Pattern NUMBER = Pattern.compile("([0-9]{1,8})(?:[.,]([0-9]{1,8}))?");
    private static final int MOST_LOST = 7;

    /** Among words, a shorter number is more likely to be just that. */
    private static final int SHORTEST = 3;

    private SpreadsheetHexes() {}

    /** The hexes of the map whose labels, taken for numbers, equal this one. */
    public static List<Hex> candidates(Grid grid, String typed) {
        Matcher number = NUMBER.matcher(typed);
        if (!number.matches()) {
            return List.of();
        }
        String whole = number.group(1).replaceFirst("^0+(?=.)", "");
        String fraction = number.group(2) == null ? "" : number.group(2).replaceFirst("0+$", "");
        List<String> endings = new ArrayList<>(fraction.isEmpty() ? List.of("") : List.of());
        for (int zeros = 0; zeros <= 3; zeros++) {
            endings.add("." + fraction + "0".repeat(zeros));
            endings.add("," + fraction + "0".repeat(zeros));
        }
        return IntStream.rangeClosed(0, MOST_LOST)
                .boxed()
                .flatMap(zeros -> endings.stream().map(ending -> "0".repeat(zeros) + whole + ending))
                .flatMap(label ->
                        grid
                                .read(label)
                                .filter(hex ->
                                        grid.contains(hex) && grid.label(hex).equals(label))
                                .stream())
                .toList();
    }

    /**
     * What the grid reads; failing that, the one hex that is this with zeros in front. No zero is added behind, since a
     * person who types 12.1 may mean 12.01.
     */
    public static Optional<Hex> read(Grid grid, String typed) {
        return grid.read(typed).or(() -> {
            List<Hex> hexes = typed.length() < SHORTEST ? List.of() : candidates(grid, typed);
            return hexes.stream()
                    .findFirst()
                    .filter(hex -> hexes.size() == 1
                            && (grid.numbering().runsTogether()
                                    || grid.label(hex).endsWith(typed)));
        });
    }
}
