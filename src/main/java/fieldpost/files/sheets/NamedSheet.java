package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Unit types, or kinds of ground: a row for each, the system's own among them. The scenario stores only what differs from those. */
record NamedSheet(ScenarioKey subject) implements SheetKind {
    private static final int MOST_ROWS = 1_000;

    private ScenarioKey naming() {
        return ScenarioKey.of(singular(subject.name()), singular(subject.label()), ScenarioKey.Kind.ID)
                .needed()
                .hinted("Its name");
    }

    private static String singular(String plural) {
        return plural.replaceFirst("s$", "");
    }

    @Override
    public List<ScenarioKey> columns() {
        return Stream.concat(Stream.of(naming()), subject.parts().stream()).toList();
    }

    @Override
    public List<ScenarioKey> identity() {
        return List.of(naming());
    }

    @Override
    public Map<String, String> aliases() {
        return Map.of("type", naming().name(), "name", naming().name(), "id", naming().name());
    }

    @Override
    public ExportedSheet print(ScenarioDraft draft, ScenarioEntry defaults) {

        return new ExportedSheet(
                subject.label(),
                columns(),
                EntryLookup.overDefaults(draft.root(), defaults, subject.name()).children().stream()
                        .map(item -> Stream.concat(
                                        Stream.of(item.name()),
                                        subject.parts().stream().map(key -> EntryLookup.text(item, key.name())))
                                .toList())
                        .toList());
    }

    @Override
    public void read(List<SheetRow> rows, SheetImport sheetImport) {
        if (rows.size() > MOST_ROWS) {
            throw new SheetFault(subject.label() + " may have 1,000 rows, and this file has more.");
        }
        var cells = new CellReader(sheetImport);
        Map<String, SheetRow> seen = new HashMap<>();
        rows.stream()
                .filter(row -> row.hasAny(columns()))
                .forEach(row -> sheetImport.attempt(() -> {
                    Cell name = row.filled(naming())
                            .orElseThrow(() -> row.fault(naming(), "this row needs its " + naming().label() + "."));
                    CellReader.requireValue(name);
                    SheetRow twin = seen.putIfAbsent(Names.key(name.text()), row);
                    if (twin != null) {
                        throw name.fault(name.quoted() + " is also in " + twin.place() + ". Remove one.");
                    }
                    read(name.text(), row, cells, sheetImport);
                }));
    }

    private void read(String name, SheetRow row, CellReader cells, SheetImport sheetImport) {
        YamlPath path = YamlPath.of(subject.name(), name);
        ScenarioEntry own = sheetImport.draft().at(path).orElse(EntryLookup.NONE);
        ScenarioEntry usual = EntryLookup.member(EntryLookup.member(sheetImport.defaults(), subject.name()), name);
        if (!row.hasAny(subject.parts())) {
            boolean clearsAll = subject.parts().stream()
                    .filter(ScenarioKey::required)
                    .allMatch(key -> row.cell(key).isPresent());
            if (clearsAll && !own.children().isEmpty()) {
                sheetImport.edit(draft -> draft.without(path));
                sheetImport.tell(
                        ImportChange.Kind.REMOVED,
                        subject.label(),
                        name,
                        usual.isEmpty() ? "" : "the usual values apply again");
            }
            if (clearsAll || (own.isEmpty() && usual.isEmpty())) {
                return;
            }
        }
        CellReader.Filled filled = cells.fill(own, usual, subject.parts(), row);
        if (!filled.differences().isEmpty()) {
            sheetImport.edit(draft -> draft.with(path, filled.item()));
            sheetImport.tell(
                    own.isEmpty() && usual.isEmpty() ? ImportChange.Kind.ADDED : ImportChange.Kind.CHANGED,
                    subject.label(),
                    name,
                    String.join(", ", filled.differences()));
        }
        if (filled.sound()) {
            sheetImport.check().item(path, row, name, subject.parts());
        }
    }
}
