package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The row that says what a sheet holds.
 *
 * @param columns by the name of their key
 */
record SheetHeader(Sheet sheet, List<Cell> cells, SheetKind sheetKind, Map<String, Integer> columns) {
    private static final int ROWS_SEARCHED = 50;
    private static final int LONGEST_HEADING = 80;
    private static final Pattern ORNAMENT = Pattern.compile("\\([^)]*\\)|[^\\p{L}\\p{N}]");

    /** The row near the top, and the kind of sheet, that agree in the most headings; two at least. */
    static Optional<SheetHeader> find(Sheet sheet, List<SheetKind> registers) {
        List<SheetHeader> found = new ArrayList<>();
        for (SheetKind sheetKind : registers) {
            Map<String, String> known = headings(sheetKind);
            for (List<Cell> row : sheet.rows().stream().limit(ROWS_SEARCHED).toList()) {
                Map<String, Integer> columns = new HashMap<>();
                // A column's own name goes before another word for it.
                row.stream()
                        .filter(cell -> known.containsKey(bare(cell.text())))
                        .sorted(Comparator.comparing(cell -> sheetKind.aliases().containsKey(bare(cell.text()))))
                        .forEach(cell -> columns.putIfAbsent(known.get(bare(cell.text())), cell.column()));
                found.add(new SheetHeader(sheet, row, sheetKind, columns));
            }
        }
        return found.stream()
                .filter(header -> header.columns.size() >= 2)
                .max(Comparator.<SheetHeader>comparingInt(header -> header.columns.size())
                        .thenComparing(header -> header.missing().isEmpty())
                        .thenComparing(header -> bare(sheet.name())
                                .contains(bare(header.sheetKind.subject().label()))));
    }

    /** Each heading that a kind of sheet knows, with the name of its key. */
    static Map<String, String> headings(SheetKind sheetKind) {
        Map<String, String> known = new HashMap<>(sheetKind.aliases());
        sheetKind.columns().forEach(key -> known.put(bare(key.label()), key.name()));
        sheetKind.columns().forEach(key -> known.put(bare(key.name()), key.name()));
        return known;
    }

    /** {@code Calibre (mm)*} gives {@code calibre}. */
    static String bare(String heading) {
        return heading.length() > LONGEST_HEADING
                ? ""
                : ORNAMENT.matcher(Names.key(heading)).replaceAll("");
    }

    Optional<ScenarioKey> missing() {
        return sheetKind.identity().stream()
                .filter(key -> !columns.containsKey(key.name()))
                .findFirst();
    }

    int row() {
        return cells.get(0).row();
    }

    /** The rows below, but for remarks and repeats of the header. Says which columns are not read. */
    List<SheetRow> rows(SheetImport sheetImport) {
        List<List<Cell>> below = sheet.rows().stream()
                .filter(row -> row.get(0).row() > row()
                        && !isRepeat(row)
                        && !row.get(0).text().startsWith("# "))
                .toList();
        below.stream()
                .flatMap(List::stream)
                .map(Cell::column)
                .distinct()
                .filter(column -> !columns.containsValue(column))
                .sorted()
                .forEach(column -> passOver(sheet.at(row(), column), sheetImport));
        return below.stream().map(row -> new SheetRow(this, row.get(0).row())).toList();
    }

    private boolean isRepeat(List<Cell> row) {
        return columns.values().stream()
                .allMatch(column -> sheet.at(row.get(0).row(), column)
                        .text()
                        .equalsIgnoreCase(sheet.at(row(), column).text()));
    }

    private void passOver(Cell heading, SheetImport sheetImport) {
        String key = headings(sheetKind).get(bare(heading.text()));
        if (key != null && !sheetKind.aliases().containsKey(bare(heading.text()))) {
            sheetImport.refuse(heading.fault(
                    "there are two columns " + heading.quoted() + ". Remove one, or give it another heading."));
        } else if (heading.isBlank()) {
            sheetImport.note(heading.place() + ": this column has no heading, so it was not read.");
        } else {
            List<String> unused = sheetKind.columns().stream()
                    .filter(each -> !columns.containsKey(each.name()))
                    .map(ScenarioKey::label)
                    .toList();
            sheetImport.note(heading.place() + ": the column " + heading.quoted() + " was not read."
                    + Names.suggestion(heading.text(), unused));
        }
    }
}
