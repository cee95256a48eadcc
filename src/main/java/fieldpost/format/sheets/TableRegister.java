package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
import fieldpost.orders.Spelling;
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
record TableRegister(Key subject) implements Register {
    private static final Key TABLE =
            Key.of("table", "Table", Key.Kind.ID).needed().hinted("Left blank, that of the row above");
    private static final Key ENTRY =
            Key.of("entry", "Entry", Key.Kind.ID).needed().hinted("Repeated for each row of a grid");
    private static final List<Key> VALUES = IntStream.rangeClosed(1, 30)
            .mapToObj(n -> Key.of("value-" + n, "Value " + n, Key.Kind.NUMBER))
            .toList();

    private record Leaf(Trail trail, Entry value) {
        String table() {
            return trail.steps().get(1);
        }

        String entry() {
            return String.join(" / ", trail.steps().subList(2, trail.steps().size()));
        }

        boolean isGrid() {
            return value.shape() == Entry.Shape.LIST
                    && value.children().stream().allMatch(row -> row.shape() == Entry.Shape.LIST);
        }

        List<List<String>> rows() {
            if (value.children().isEmpty()) {
                return List.of(List.of(Entries.text(value)));
            }
            return (isGrid() ? value.children() : List.of(value))
                    .stream()
                            .map(row ->
                                    row.children().stream().map(Entries::text).toList())
                            .toList();
        }
    }

    @Override
    public List<Key> columns() {
        return Stream.concat(identity().stream(), VALUES.stream()).toList();
    }

    @Override
    public List<Key> identity() {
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

    private List<Leaf> leaves(Entry file, Entry defaults) {
        Entry own = Entries.member(file, subject.name());
        Entry usual = Entries.member(defaults, subject.name());
        return (Entries.isEmpty(own) ? usual : usual.overlaidWith(own))
                .children().stream()
                        .flatMap(table -> leaves(table, Trail.of(subject.name(), table.name())))
                        .toList();
    }

    private static Stream<Leaf> leaves(Entry entry, Trail trail) {
        return entry.shape() == Entry.Shape.KEYS
                ? entry.children().stream().flatMap(member -> leaves(member, trail.then(member.name())))
                : Stream.of(new Leaf(trail, entry));
    }

    @Override
    public Printout print(Manuscript manuscript, Entry defaults) {
        List<Leaf> leaves = leaves(manuscript.root(), defaults);
        int width = Math.min(
                VALUES.size(),
                leaves.stream()
                        .flatMap(leaf -> leaf.rows().stream())
                        .mapToInt(List::size)
                        .max()
                        .orElse(1));
        return new Printout(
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
    public void read(List<SheetRow> rows, Revision revision) {
        Map<String, Map<String, Leaf>> known = new HashMap<>();
        leaves(revision.manuscript().root(), revision.defaults())
                .forEach(leaf -> known.computeIfAbsent(key(leaf.table()), none -> new HashMap<>())
                        .put(key(leaf.entry()), leaf));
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
                    revision.refuse(fault);
                }
            }
        }
        sorted.forEach((leaf, own) -> revision.attempt(() -> set(leaf, own, revision)));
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

    private void set(Leaf leaf, List<SheetRow> rows, Revision revision) {
        if (rows.size() > 1 && !leaf.isGrid()) {
            throw rows.get(1)
                    .fault(
                            ENTRY,
                            "\"" + leaf.entry() + "\" is also in " + rows.get(0).place() + ". Remove one.");
        }
        List<Entry> lines = new ArrayList<>();
        for (SheetRow row : rows) {
            Trail trail = leaf.isGrid() ? leaf.trail().then(lines.size()) : leaf.trail();
            revision.attempt(() -> lines.add(line(leaf, trail, row, revision.trial())));
        }
        if (lines.size() < rows.size()) {
            return;
        }
        boolean isWhole = !leaf.isGrid() || lines.get(0).children().isEmpty();
        var read = new Leaf(leaf.trail(), isWhole ? lines.get(0) : Entry.ofList("", lines));
        if (!plain(read).equals(plain(leaf))) {
            revision.edit(manuscript -> manuscript.with(leaf.trail(), read.value()));
            revision.tell(
                    Change.Kind.CHANGED,
                    subject.label(),
                    leaf.table() + ": " + leaf.entry(),
                    difference(plain(leaf), plain(read)));
        }
    }

    private static Entry line(Leaf leaf, Trail trail, SheetRow row, Trial trial) {
        List<Cell> cells =
                VALUES.stream().flatMap(key -> row.filled(key).stream()).toList();
        boolean single = leaf.value().shape() == Entry.Shape.TEXT;
        if (cells.isEmpty() && !Entries.isEmpty(leaf.value())) {
            throw row.fault(
                    VALUES.get(0), "\"" + leaf.entry() + "\" needs a value. To leave it as it is, remove the row.");
        } else if (single && cells.size() > 1) {
            throw cells.get(1).fault("\"" + leaf.entry() + "\" has only one value.");
        }
        trial.value(trail, single && !cells.isEmpty() ? cells.get(0).place() : row.place());
        List<Entry> values = new ArrayList<>();
        for (Cell cell : cells) {
            Key due = VALUES.get(values.size());
            if (row.filled(due).isEmpty()) {
                throw row.fault(due, due.label() + " is blank, but a later one is not. Fill it, or close the gap.");
            }
            CellReader.requireValue(cell);
            trial.part(trail.then(values.size()), cell.place());
            Entry value = CellReader.yaml(cell);
            String text = Spelling.number(value.value()).orElse(value.value());
            values.add(new Entry(leaf.value().name(), 0, 0, value.shape(), text, value.children()));
        }
        if (values.isEmpty()) {
            return Entries.NONE;
        }
        return single || cells.get(0).text().equals("[]")
                ? values.get(0)
                : Entry.ofList(leaf.value().name(), values);
    }

    private static List<String> plain(Leaf leaf) {
        return leaf.rows().stream()
                .map(row -> row.stream()
                        .map(text -> Spelling.number(text).orElse(text.toLowerCase(Locale.ROOT)))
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
