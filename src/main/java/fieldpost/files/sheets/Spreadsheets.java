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

    private final ScenarioDraft manuscript;
    private final RuleSystem<?> system;
    private final List<SheetKind> registers;

    /** A kind of sheet, as a page tells of it. */
    public record Outline(String name, String label, List<Column> columns) {}

    public record Column(String label, String meaning) {}

    /** Throws a {@link ScenarioFault} if the scenario asks for a system that there is not. */
    public Spreadsheets(ScenarioDraft manuscript, RuleSystems systems) {
        this.manuscript = manuscript;
        this.system = systems.of(manuscript.root());
        this.registers = SheetKind.of(system.scenarioKeys());
    }

    /** Orders of battle first, and tables last. */
    public List<Outline> outlines() {
        return shown().map(register -> new Outline(
                        register.subject().name(),
                        register.subject().label(),
                        print(register, true).columns().stream()
                                .map(key -> new Column(key.label(), meaning(key)))
                                .toList()))
                .toList();
    }

    private Stream<SheetKind> shown() {
        return registers.stream().sorted(Comparator.comparing(register -> !(register instanceof ListSheet)));
    }

    private static String meaning(ScenarioKey key) {
        String kind = switch (key.kind()) {
            case CHOICE -> "One of " + Names.list(key.choices(), "or");
            case FLAG -> "Yes or no";
            case NUMBER -> "A number";
            case HEX -> "A hex, as the map numbers it";
            case UNIT_TYPE -> "One of the unit types";
            case TEXT -> "Any text";
            default -> key.hint().isEmpty() ? "A short name" : "";
        };
        return Stream.of(key.required() && key.kind() != ScenarioKey.Kind.HEX ? "Needed" : "", kind, key.hint())
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(". ", "", "."));
    }

    /** None if there is no such sheet. */
    public Optional<byte[]> csv(String name, boolean template) {
        return shown().filter(register -> register.subject().name().equals(name))
                .findFirst()
                .map(register -> Csv.write(print(register, template)));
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
        return XlsxWriter.write(Stream.concat(shown().map(register -> print(register, template)), Stream.of(guide))
                .toList());
    }

    /** A template's lists are empty. Its types and tables are filled in, as there is no guessing those. */
    private ExportedSheet print(SheetKind register, boolean template) {
        ExportedSheet full =
                register.print(manuscript, ScenarioFile.withDefaults(ScenarioEntry.ofKeys("", List.of()), system));
        return template && register instanceof ListSheet
                ? new ExportedSheet(full.name(), full.columns(), List.of())
                : full;
    }

    /** Nothing is changed. A CSV file's one sheet goes by the file's name in messages. */
    public ImportPreview preview(String fileName, byte[] file) {
        var revision = new SheetImport(manuscript, system);
        try {
            revision.attempt(() -> read(open(fileName, file, revision), revision));
        } catch (ScenarioFault misshapen) {
            revision.refuse(new SheetFault("The scenario's file must be mended first. " + misshapen.getMessage()));
        }
        return revision.preview();
    }

    private List<Sheet> open(String name, byte[] file, SheetImport revision) {
        String head = new String(file, 0, Math.min(file.length, 8), StandardCharsets.ISO_8859_1);
        if (file.length > LONGEST) {
            throw new SheetFault("A spreadsheet may be 5 MB long, and this one is longer.");
        } else if (Zip.is(file)) {
            return XlsxReader.read(
                    file, hidden -> revision.note(hidden + ": this sheet is hidden, so it was not read."));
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
                .flatMap(register -> SheetHeader.headings(register).keySet().stream())
                .collect(Collectors.toSet());
        return List.of(Csv.read(name, text, cell -> headings.contains(SheetHeader.bare(cell))));
    }

    private void read(List<Sheet> sheets, SheetImport revision) {
        Map<SheetKind, List<SheetRow>> rows = new HashMap<>();
        List<String> unread = new ArrayList<>();
        for (Sheet sheet :
                sheets.stream().filter(each -> !each.rows().isEmpty()).toList()) {
            Optional<SheetHeader> header = SheetHeader.find(sheet, registers);
            Optional<ScenarioKey> missing = header.flatMap(SheetHeader::missing);
            if (missing.isPresent()) {
                unread.add(sheet.name() + ", row " + header.orElseThrow().row() + ": this header has no column "
                        + missing.get().label() + ", so the sheet was not read.");
            } else if (header.isPresent()) {
                rows.computeIfAbsent(header.get().register(), none -> new ArrayList<>())
                        .addAll(header.get().rows(revision));
            } else if (!sheet.name().equals(GUIDE)) {
                unread.add(sheet.name() + ": no row near the top has headings such as Side, Formation, Id and Type,"
                        + " so the sheet was not read. The template has them all.");
            }
        }
        if (rows.isEmpty()) {
            (unread.isEmpty() ? List.of("The file is empty.") : unread)
                    .forEach(reason -> revision.refuse(new SheetFault(reason)));
        } else if (rows.values().stream().anyMatch(some -> some.size() > MOST_ROWS)) {
            throw new SheetFault("A file may have 6,000 rows of one kind, and this one has more.");
        } else {
            unread.forEach(revision::note);
            registers.stream()
                    .filter(rows::containsKey)
                    .forEach(register -> register.read(rows.getOrDefault(register, List.of()), revision));
            revision.followRenames();
        }
    }
}
