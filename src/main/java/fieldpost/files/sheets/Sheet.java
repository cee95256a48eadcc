package fieldpost.files.sheets;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The cells of one sheet that hold something, by row and column. */
final class Sheet {
    static final int MOST_COLUMNS = 1_024;
    private static final int LONGEST_CELL = 10_000;
    private static final Pattern PADDING = Pattern.compile("^[\\s\\h\\u200B]+|(?<![\\s\\h\\u200B])[\\s\\h\\u200B]+$");

    private final String name;
    private final Allowance allowance;
    private final NavigableMap<Integer, NavigableMap<Integer, Cell>> rows = new TreeMap<>();

    /** What all the sheets of one file may hold together. */
    static final class Allowance {
        private int cells = 200_000;
        private int letters = 5_000_000;

        private void spend(String text) {
            letters -= text.length();
            if (--cells < 0 || letters < 0) {
                throw new SheetFault("A file may have 200,000 filled cells with 5 MB of text, and this one has more.");
            }
        }
    }

    Sheet(String name, Allowance allowance) {
        this.name = name;
        this.allowance = allowance;
    }

    String name() {
        return name;
    }

    void put(int row, int column, String text, Cell.Form form) {
        if (text.length() > LONGEST_CELL) {
            throw new Cell(name, row, column, "", form).fault("a cell may have 10,000 letters.");
        }
        String bare = tidied(text);
        if (!bare.isEmpty()) {
            if (column >= MOST_COLUMNS) {
                throw new SheetFault(name + ", row " + row + ": a sheet may have 1,024 columns.");
            }
            allowance.spend(bare);
            rows.computeIfAbsent(row, none -> new TreeMap<>()).put(column, new Cell(name, row, column, bare, form));
        }
    }

    /** Without padding, and with each accent joined to its letter, which macOS may save apart. */
    static String tidied(String text) {
        return PADDING.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)
                        .replace("\0", "")
                        .replace("\r\n", "\n"))
                .replaceAll("");
    }

    /** A cell that is merged with those below it speaks for each of their rows that holds anything. */
    void merge(int top, int bottom, int column) {
        Cell first = at(top, column);
        if (!first.isBlank() && bottom > top) {
            rows.subMap(top, false, bottom, true).forEach((number, row) -> {
                allowance.spend(first.text());
                row.putIfAbsent(column, first.movedTo(number));
            });
        }
    }

    Cell at(int row, int column) {
        Cell blank = new Cell(name, row, column, "", Cell.Form.TEXT);
        return rows.getOrDefault(row, Collections.emptyNavigableMap()).getOrDefault(column, blank);
    }

    /** None is empty. */
    List<List<Cell>> rows() {
        return rows.values().stream().map(row -> List.copyOf(row.values())).toList();
    }
}
