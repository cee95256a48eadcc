package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives each side or formation that the rows name just those items. An item that stood before keeps its other keys. */
final class ListImport {
    private final ListSheet sheet;
    private final ScenarioKey list;
    private final SheetImport sheetImport;
    private final CellReader cells;
    private final Map<Tag, Held> before = new LinkedHashMap<>();
    private final Map<Tag, SheetRow> seen = new HashMap<>();

    /** An id counts within its side, so a unit may change its formation. */
    private record Tag(String side, String id) {}

    private record Held(RowOwners.Owner owner, ScenarioEntry item) {}

    ListImport(ListSheet sheet, SheetImport sheetImport) {
        this.sheet = sheet;
        this.list = sheet.subject();
        this.sheetImport = sheetImport;
        this.cells = new CellReader(sheetImport);
    }

    void read(Map<RowOwners.Owner, List<SheetRow>> rows) {
        List<RowOwners.Owner> owners = RowOwners.all(sheetImport.draft(), sheet.level());
        owners.forEach(owner ->
                tagged(owner).forEach(held -> before.putIfAbsent(held.getKey(), new Held(owner, held.getValue()))));
        Map<RowOwners.Owner, List<ScenarioEntry>> after = new HashMap<>();
        rows.forEach((owner, own) -> after.put(owner, items(owner, own)));
        List<String> kept = new ArrayList<>();
        for (RowOwners.Owner owner : owners) {
            List<ScenarioEntry> unspoken = tagged(owner).stream()
                    .filter(held -> !seen.containsKey(held.getKey()))
                    .map(Map.Entry::getValue)
                    .toList();
            if (after.containsKey(owner)) {
                unspoken.forEach(item -> tell(ImportChange.Kind.REMOVED, idOf(item), owner, ""));
            } else if (!unspoken.isEmpty()) {
                kept.add(owner.name());
            }
            store(owner, after.getOrDefault(owner, unspoken));
        }
        if (!kept.isEmpty()) {
            sheetImport.note(
                    list.label() + ": those of " + Names.list(kept, "and") + " are not in the file, and are kept.");
        }
    }

    private List<Map.Entry<Tag, ScenarioEntry>> tagged(RowOwners.Owner owner) {
        List<ScenarioEntry> items = sheetImport.draft().under(owner.path().then(list.name()));
        return IntStream.range(0, items.size())
                .mapToObj(i -> Map.entry(tag(owner, idOf(items.get(i)), i), items.get(i)))
                .toList();
    }

    /** Items that have no id are known by their place. */
    private static Tag tag(RowOwners.Owner owner, String id, int place) {
        return new Tag(owner.side(), id.isEmpty() ? owner.ids() + "#" + place : Names.key(id));
    }

    private Tag withItsZeros(Tag written) {
        return before.containsKey(written) || !written.id().matches("\\d+")
                ? written
                : before.keySet().stream()
                        .filter(old -> written.equals(new Tag(old.side(), CellReader.asNumber(old.id()))))
                        .findFirst()
                        .orElse(written);
    }

    private String idOf(ScenarioEntry item) {
        return sheet.identity().stream()
                .map(key -> EntryLookup.text(item, key.name()))
                .findFirst()
                .orElse("");
    }

    private List<ScenarioEntry> items(RowOwners.Owner owner, List<SheetRow> rows) {
        List<ScenarioEntry> items = new ArrayList<>();
        rows.stream()
                .filter(row -> row.hasAny(list.parts()))
                .forEach(row -> sheetImport.attempt(() -> add(owner, row, items)));
        return items;
    }

    private void add(RowOwners.Owner owner, SheetRow row, List<ScenarioEntry> items) {
        Optional<Cell> idCell = sheet.identity().stream()
                .flatMap(key -> row.filled(key).stream())
                .findFirst();
        String id = idCell.map(Cell::text).orElse("");
        Tag tag = withItsZeros(tag(owner, id, items.size()));
        SheetRow twin = seen.putIfAbsent(tag, row);
        if (twin != null && idCell.isPresent()) {
            throw idCell.get()
                    .fault("the id " + idCell.get().quoted() + " is also in " + twin.place() + ". Each needs its own.");
        }
        Held held = before.get(tag);
        CellReader.Filled filled =
                cells.fill(held == null ? EntryLookup.NONE : held.item(), EntryLookup.NONE, list.parts(), row);
        if (!filled.sound()) {
            sheetImport.check().withdraw(id);
            return;
        }
        List<String> differences = new ArrayList<>(filled.differences());
        if (held == null) {
            sheet.identity().forEach(key -> differences.removeIf(each -> each.startsWith(key.label() + " ")));
        } else if (!held.owner().equals(owner)) {
            differences.add(0, "from " + held.owner().name());
        }
        if (held == null || !differences.isEmpty()) {
            tell(
                    held == null ? ImportChange.Kind.ADDED : ImportChange.Kind.CHANGED,
                    id,
                    owner,
                    String.join(", ", differences));
        }
        sheetImport.check().item(owner.path().then(list.name(), items.size()), row, id, list.parts());
        items.add(filled.item().renamed(list.name()));
    }

    private void store(RowOwners.Owner owner, List<ScenarioEntry> items) {
        YamlPath path = owner.path().then(list.name());
        List<ScenarioEntry> old = sheetImport.draft().under(path);
        if (old.equals(items)) {
            return;
        }
        if (old.size() == items.size() && new HashSet<>(old).containsAll(items)) {
            tell(ImportChange.Kind.CHANGED, "Their order", owner, "");
        }
        sheetImport.edit(
                draft -> items.isEmpty() ? draft.without(path) : draft.with(path, ScenarioEntry.ofList("", items)));
    }

    private void tell(ImportChange.Kind kind, String id, RowOwners.Owner owner, String detail) {
        sheetImport.tell(
                kind,
                list.label(),
                (id.isEmpty() ? "A row" : id) + (owner.name().isEmpty() ? "" : " (" + owner.name() + ")"),
                detail);
    }
}
