package fieldpost.files.sheets;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.TextFile;
import fieldpost.files.Zip;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sheets of one scenario: out as CSV or .xlsx, and in again. */
public final class Spreadsheets {
    public static final int LONGEST = 5_000_000;
    private static final int MOST_ROWS = 6_000;
    private static final String GUIDE = "Guide";

    private final ScenarioDraft draft;
    private final RuleSystem<?> system;
    private final List<SheetKind> registers;

    /** A kind of sheet, as a page tells of it. */
    public record Outline(String name, String label, List<Column> columns) {}

    public record Column(String label, String meaning) {}

    /** Throws a {@link ScenarioFault} if the scenario asks for a system that there is not. */
    public Spreadsheets(ScenarioDraft draft, RuleSystems systems) {
        this.draft = draft;
        this.system = systems.of(draft.root());
        this.registers = SheetKind.of(system.scenarioKeys());
    }

    /** Orders of battle first, and tables last. */
    public List<Outline> outlines() {
        return shown().map(sheetKind -> new Outline(
                        sheetKind.subject().name(),
                        sheetKind.subject().label(),
                        print(sheetKind, true).columns().stream()
                                .map(key -> new Column(key.label(), meaning(key)))
                                .toList()))
                .toList();
    }

    private Stream<SheetKind> shown() {
        return registers.stream().sorted(Comparator.comparing(sheetKind -> !(sheetKind instanceof ListSheet)));
    }

    private static String meaning(ScenarioKey key) {
        String kind = switch (key.kind()) {
            case CHOICE -> "One of " + Names.list(key.choices(), "or");
            case FLAG -> "Yes or no";
            case NUMBER -> "A number";
            case HEX -> "A hex, as the map numbers it";
            case UNIT_TYPE -> "One of the unit types";
            case SIDE -> "The id of a side";
            case TEXT -> "Any text";
            default -> key.hint().isEmpty() ? "A short name" : "";
        };
        return Stream.of(key.required() && key.kind() != ScenarioKey.Kind.HEX ? "Needed" : "", kind, key.hint())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". ", "", "."));
    }

    /** None if there is no such sheet. */
    public Optional<byte[]> csv(String name, boolean template) {
        return shown().filter(sheetKind -> sheetKind.subject().name().equals(name))
                .findFirst()
                .map(sheetKind -> Csv.write(print(sheetKind, template)));
    }

    /** Every sheet, and one that explains their columns. */
    public byte[] xlsx(boolean template) {
        var guide = new ExportedSheet(
                GUIDE,
                Stream.of("Sheet", "Column", "What it holds")
                        .map(label -> ScenarioKey.of(label, label, ScenarioKey.Kind.TEXT))
                        .toList(),
                outlines().stream()
                        .flatMap(sheet -> sheet.columns().stream()
                                .map(column -> List.of(sheet.label(), column.label(), column.meaning())))
                        .toList());
        return XlsxWriter.write(Stream.concat(shown().map(sheetKind -> print(sheetKind, template)), Stream.of(guide))
                .toList());
    }

    /** A template's lists are empty. Its types and tables are filled in, as there is no guessing those. */
    private ExportedSheet print(SheetKind sheetKind, boolean template) {
        ExportedSheet full =
                sheetKind.print(draft, ScenarioFile.withDefaults(ScenarioEntry.ofKeys("", List.of()), system));
        return template && sheetKind instanceof ListSheet
                ? new ExportedSheet(full.name(), full.columns(), List.of())
                : full;
    }

    /** Nothing is changed. A CSV file's one sheet goes by the file's name in messages. */
    public ImportPreview preview(String fileName, byte[] file) {
        var sheetImport = new SheetImport(draft, system);
        try {
            sheetImport.attempt(() -> read(open(fileName, file, sheetImport), sheetImport));
        } catch (ScenarioFault misshapen) {
            sheetImport.refuse(new SheetFault("The scenario's file must be mended first. " + misshapen.getMessage()));
        }
        return sheetImport.preview();
    }

    private List<Sheet> open(String name, byte[] file, SheetImport sheetImport) {
        String head = new String(file, 0, Math.min(file.length, 8), StandardCharsets.ISO_8859_1);
        if (file.length > LONGEST) {
            throw new SheetFault("A spreadsheet may be 5 MB long, and this one is longer.");
        } else if (Zip.is(file)) {
            return XlsxReader.read(
                    file, hidden -> sheetImport.note(hidden + ": this sheet is hidden, so it was not read."));
        } else if (head.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            throw new SheetFault("This is an old .xls workbook, or one with a password, which Fieldpost does not read."
                    + " Save it as .xlsx or CSV, without a password, and send that.");
        }
        String text = TextFile.decode(file);
        if (text.contains("\0")
                || head.startsWith("%PDF")
                || text.stripLeading().startsWith("<")) {
            throw new SheetFault("This is neither CSV nor an .xlsx workbook. Save it as one of those, and send that.");
        }
        Set<String> headings = registers.stream()
                .flatMap(sheetKind -> SheetHeader.headings(sheetKind).keySet().stream())
                .collect(Collectors.toSet());
        return List.of(Csv.read(name, text, cell -> headings.contains(SheetHeader.bare(cell))));
    }

    private void read(List<Sheet> sheets, SheetImport sheetImport) {
        Map<SheetKind, List<SheetRow>> rows = new HashMap<>();
        List<String> unread = new ArrayList<>();
        // The guide names every column, so a row of it may look like a header.
        for (Sheet sheet : sheets.stream()
                .filter(each -> !each.rows().isEmpty() && !each.name().equals(GUIDE))
                .toList()) {
            Optional<SheetHeader> header = SheetHeader.find(sheet, registers);
            Optional<ScenarioKey> missing = header.flatMap(SheetHeader::missing);
            if (missing.isPresent()) {
                unread.add(sheet.name() + ", row " + header.orElseThrow().row() + ": this header has no column "
                        + missing.get().label() + ", so the sheet was not read.");
            } else if (header.isPresent()) {
                rows.computeIfAbsent(header.get().sheetKind(), none -> new ArrayList<>())
                        .addAll(header.get().rows(sheetImport));
            } else {
                unread.add(sheet.name() + ": no row near the top has headings such as Side, Formation, Id and Type,"
                        + " so the sheet was not read. The template has them all.");
            }
        }
        if (rows.isEmpty()) {
            (unread.isEmpty() ? List.of("The file is empty.") : unread)
                    .forEach(reason -> sheetImport.refuse(new SheetFault(reason)));
        } else if (rows.values().stream().anyMatch(some -> some.size() > MOST_ROWS)) {
            throw new SheetFault("A file may have 6,000 rows of one kind, and this one has more.");
        } else {
            unread.forEach(sheetImport::note);
            registers.stream()
                    .filter(rows::containsKey)
                    .forEach(sheetKind -> sheetKind.read(rows.getOrDefault(sheetKind, List.of()), sheetImport));
            sheetImport.followRenames();
        }
    }
}
