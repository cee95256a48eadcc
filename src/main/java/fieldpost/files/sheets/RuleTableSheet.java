package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rule tables. A row names a table and an entry, and gives its value or values; an entry that is a grid takes a
 * row for each of its own. The scenario stores only what differs from the system's.
 */
record RuleTableSheet(ScenarioKey subject) implements SheetKind {
    private static final ScenarioKey TABLE =
            ScenarioKey.of("table", "Table", ScenarioKey.Kind.ID).needed().hinted("Left blank, that of the row above");
    private static final ScenarioKey ENTRY =
            ScenarioKey.of("entry", "Entry", ScenarioKey.Kind.ID).needed().hinted("Repeated for each row of a grid");
    private static final List<ScenarioKey> VALUES = IntStream.rangeClosed(1, 30)
            .mapToObj(n -> ScenarioKey.of("value-" + n, "Value " + n, ScenarioKey.Kind.NUMBER))
            .toList();

    private record Leaf(YamlPath path, ScenarioEntry value) {
        String table() {
            return path.steps().get(1);
        }

        String entry() {
            return String.join(" / ", path.steps().subList(2, path.steps().size()));
        }

        boolean isGrid() {
            return value.shape() == ScenarioEntry.Shape.LIST
                    && value.children().stream().allMatch(row -> row.shape() == ScenarioEntry.Shape.LIST);
        }

        List<List<String>> rows() {
            if (value.children().isEmpty()) {
                return List.of(List.of(EntryLookup.text(value)));
            }
            return (isGrid() ? value.children() : List.of(value))
                    .stream()
                            .map(row -> row.children().stream()
                                    .map(EntryLookup::text)
                                    .toList())
                            .toList();
        }
    }

    @Override
    public List<ScenarioKey> columns() {
        return Stream.concat(identity().stream(), VALUES.stream()).toList();
    }

    @Override
    public List<ScenarioKey> identity() {
        return List.of(TABLE, ENTRY);
    }

    @Override
    public Map<String, String> aliases() {
        return Map.of(
                "key",
                ENTRY.name(),
                "value",
                VALUES.get(0).name(),
                "values",
                VALUES.get(0).name());
    }

    private List<Leaf> leaves(ScenarioEntry file, ScenarioEntry defaults) {
        return EntryLookup.overDefaults(file, defaults, subject.name()).children().stream()
                .flatMap(table -> leaves(table, YamlPath.of(subject.name(), table.name())))
                .toList();
    }

    private static Stream<Leaf> leaves(ScenarioEntry entry, YamlPath path) {
        return entry.shape() == ScenarioEntry.Shape.KEYS
                ? entry.children().stream().flatMap(member -> leaves(member, path.then(member.name())))
                : Stream.of(new Leaf(path, entry));
    }

    @Override
    public ExportedSheet print(ScenarioDraft draft, ScenarioEntry defaults) {
        List<Leaf> leaves = leaves(draft.root(), defaults);
        int width = Math.min(
                VALUES.size(),
                leaves.stream()
                        .flatMap(leaf -> leaf.rows().stream())
                        .mapToInt(List::size)
                        .max()
                        .orElse(1));
        return new ExportedSheet(
                subject.label(),
                columns().subList(0, 2 + width),
                leaves.stream()
                        .flatMap(leaf -> leaf.rows().stream()
                                .map(values -> Stream.of(
                                                List.of(leaf.table(), leaf.entry()),
                                                values,
                                                Collections.nCopies(width, ""))
                                        .flatMap(List::stream)
                                        .limit(2L + width)
                                        .toList()))
                        .toList());
    }

    @Override
    public void read(List<SheetRow> rows, SheetImport sheetImport) {
        Map<String, Map<String, Leaf>> known = new HashMap<>();
        leaves(sheetImport.draft().root(), sheetImport.defaults())
                .forEach(leaf -> known.computeIfAbsent(key(leaf.table()), none -> new HashMap<>())
                        .put(key(leaf.entry()), leaf));
        terrainRows(sheetImport)
                .forEach(leaf -> known.computeIfAbsent("movement", none -> new HashMap<>())
                        .putIfAbsent(key("terrain " + leaf.table() + " " + leaf.entry()), leaf));
        Map<Leaf, List<SheetRow>> sorted = new LinkedHashMap<>();
        Optional<Cell> table = Optional.empty();
        Optional<Cell> entry = Optional.empty();
        for (SheetRow row : rows) {
            table = row.filled(TABLE).isPresent() ? row.filled(TABLE) : table;
            entry = row.hasAny(identity()) ? row.filled(ENTRY) : entry;
            if (row.filled(ENTRY).isPresent() || row.hasAny(VALUES)) {
                try {
                    Cell name = table.orElseThrow(() -> row.fault(TABLE, "say which table this is in."));
                    sorted.computeIfAbsent(
                                    find(
                                            known,
                                            name,
                                            entry.orElse(row.cell(ENTRY).orElseThrow())),
                                    none -> new ArrayList<>())
                            .add(row);
                } catch (SheetFault fault) {
                    sheetImport.refuse(fault);
                }
            }
        }
        sorted.forEach((leaf, own) -> sheetImport.attempt(() -> set(leaf, own, sheetImport)));
    }

    /** A kind's cover and costs may also be given as rows of the movement table, such as {@code terrain / woods / foot}. */
    private static Stream<Leaf> terrainRows(SheetImport sheetImport) {
        return leaves(
                        EntryLookup.overDefaults(
                                sheetImport.draft().root(), sheetImport.defaults(), GroundKindsReader.TERRAIN),
                        YamlPath.of(GroundKindsReader.TERRAIN))
                .filter(leaf -> GroundKindsReader.GOING.contains(leaf.path().last()));
    }

    private static String key(String name) {
        return Names.key(name).replaceAll("[^\\p{L}\\p{N}+]+", "-");
    }

    private static Leaf find(Map<String, Map<String, Leaf>> known, Cell table, Cell entry) {
        if (entry.isBlank()) {
            throw entry.fault("say which entry of the table this is.");
        }
        Map<String, Leaf> entries = known.get(key(table.text()));
        if (entries == null) {
            throw table.fault(
                    "there is no table " + table.quoted() + "." + Names.suggestion(table.text(), known.keySet()));
        }
        return Optional.ofNullable(entries.get(key(entry.text())))
                .orElseThrow(() -> entry.fault("the table " + table.quoted() + " has no entry " + entry.quoted() + "."
                        + Names.suggestion(
                                entry.text(),
                                entries.values().stream().map(Leaf::entry).toList())));
    }

    private void set(Leaf leaf, List<SheetRow> rows, SheetImport sheetImport) {
        if (rows.size() > 1 && !leaf.isGrid()) {
            throw rows.get(1)
                    .fault(
                            ENTRY,
                            "\"" + leaf.entry() + "\" is also in " + rows.get(0).place() + ". Remove one.");
        }
        List<ScenarioEntry> lines = new ArrayList<>();
        for (SheetRow row : rows) {
            YamlPath path = leaf.isGrid() ? leaf.path().then(lines.size()) : leaf.path();
            sheetImport.attempt(() -> lines.add(line(leaf, path, row, sheetImport.check())));
        }
        if (lines.size() < rows.size()) {
            return;
        }
        boolean isWhole = !leaf.isGrid() || lines.get(0).children().isEmpty();
        var read = new Leaf(leaf.path(), isWhole ? lines.get(0) : ScenarioEntry.ofList("", lines));
        if (!plain(read).equals(plain(leaf))) {
            sheetImport.edit(draft -> draft.with(leaf.path(), read.value()));
            sheetImport.tell(
                    ImportChange.Kind.CHANGED,
                    subject.label(),
                    leaf.table() + ": " + leaf.entry(),
                    difference(plain(leaf), plain(read)));
        }
    }

    private static ScenarioEntry line(Leaf leaf, YamlPath path, SheetRow row, ImportCheck check) {
        List<Cell> cells =
                VALUES.stream().flatMap(key -> row.filled(key).stream()).toList();
        boolean single = leaf.value().shape() == ScenarioEntry.Shape.TEXT;
        if (cells.isEmpty() && !leaf.value().isEmpty()) {
            throw row.fault(
                    VALUES.get(0), "\"" + leaf.entry() + "\" needs a value. To leave it as it is, remove the row.");
        } else if (single && cells.size() > 1) {
            throw cells.get(1).fault("\"" + leaf.entry() + "\" has only one value.");
        }
        check.value(path, single && !cells.isEmpty() ? cells.get(0).place() : row.place());
        List<ScenarioEntry> values = new ArrayList<>();
        for (Cell cell : cells) {
            ScenarioKey due = VALUES.get(values.size());
            if (row.filled(due).isEmpty()) {
                throw row.fault(due, due.label() + " is blank, but a later one is not. Fill it, or close the gap.");
            }
            CellReader.requireValue(cell);
            check.value(path.then(values.size()), cell.place());
            ScenarioEntry value = CellReader.yaml(cell);
            String text = TypedNumbers.number(value.value()).orElse(value.value());
            values.add(new ScenarioEntry(leaf.value().name(), 0, 0, value.shape(), text, value.children()));
        }
        if (values.isEmpty()) {
            return EntryLookup.NONE;
        }
        return single || cells.get(0).text().equals("[]")
                ? values.get(0)
                : ScenarioEntry.ofList(leaf.value().name(), values);
    }

    private static List<String> plain(Leaf leaf) {
        return leaf.rows().stream()
                .map(row -> row.stream()
                        .map(text -> TypedNumbers.number(text).orElse(text.toLowerCase(Locale.ROOT)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    /** Of a grid, only the rows that differ. */
    private static String difference(List<String> old, List<String> read) {
        return Stream.of(old, read)
                .map(rows -> {
                    List<String> differing = rows.stream()
                            .filter(row -> !old.contains(row) || !read.contains(row))
                            .toList();
                    return differing.isEmpty() ? rows.size() + " rows" : String.join("; ", differing);
                })
                .collect(Collectors.joining(" → "));
    }
}
