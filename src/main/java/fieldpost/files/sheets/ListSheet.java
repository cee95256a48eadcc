package fieldpost.files.sheets;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Units, batteries and the like: a row for each item of the lists that sides or formations have. */
record ListSheet(ScenarioKey subject, RowOwners.Level level) implements SheetKind {
    @Override
    public List<ScenarioKey> columns() {
        return Stream.concat(level.columns().stream(), subject.parts().stream()).toList();
    }

    @Override
    public List<ScenarioKey> identity() {
        return subject.parts().stream()
                .filter(key -> key.kind() == ScenarioKey.Kind.ID && key.required())
                .limit(1)
                .toList();
    }

    @Override
    public Map<String, String> aliases() {
        String one = SheetHeader.bare(subject.label()).replaceFirst("ies$", "y").replaceFirst("s$", "");
        Map<String, String> aliases = new HashMap<>();
        subject.parts().forEach(key -> aliases.put(one + SheetHeader.bare(key.label()), key.name()));
        identity().forEach(key -> aliases.put(one, key.name()));
        return aliases;
    }

    @Override
    public ExportedSheet print(ScenarioDraft draft, ScenarioEntry defaults) {
        List<List<String>> rows = new ArrayList<>();
        for (RowOwners.Owner owner : RowOwners.all(draft, level)) {
            List<ScenarioEntry> items = draft.under(owner.path().then(subject.name()));
            for (ScenarioEntry item : items.isEmpty() ? List.of(EntryLookup.NONE) : items) {
                rows.add(Stream.concat(
                                owner.ids().stream(),
                                subject.parts().stream().map(key -> EntryLookup.text(item, key.name())))
                        .toList());
            }
        }
        return new ExportedSheet(subject.label(), columns(), rows);
    }

    @Override
    public void read(List<SheetRow> rows, SheetImport sheetImport) {
        new ListImport(this, sheetImport).read(new RowOwners(level, sheetImport).sort(rows));
    }
}
