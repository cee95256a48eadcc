package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.format.Manuscript;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Units, batteries and the like: a row for each item of the lists that sides or formations have. */
record ListRegister(Key subject, Owners.Level level) implements Register {
    @Override
    public List<Key> columns() {
        return Stream.concat(level.columns().stream(), subject.parts().stream()).toList();
    }

    @Override
    public List<Key> identity() {
        return subject.parts().stream()
                .filter(key -> key.kind() == Key.Kind.ID && key.required())
                .limit(1)
                .toList();
    }

    @Override
    public Map<String, String> aliases() {
        String one = Header.bare(subject.label()).replaceFirst("ies$", "y").replaceFirst("s$", "");
        Map<String, String> aliases = new HashMap<>();
        subject.parts().forEach(key -> aliases.put(one + Header.bare(key.label()), key.name()));
        identity().forEach(key -> aliases.put(one, key.name()));
        return aliases;
    }

    @Override
    public Printout print(Manuscript manuscript, Entry defaults) {
        List<List<String>> rows = new ArrayList<>();
        for (Owners.Owner owner : Owners.all(manuscript, level)) {
            List<Entry> items = manuscript.under(owner.trail().then(subject.name()));
            for (Entry item : items.isEmpty() ? List.of(Entries.NONE) : items) {
                rows.add(Stream.concat(
                                owner.ids().stream(),
                                subject.parts().stream().map(key -> Entries.text(item, key.name())))
                        .toList());
            }
        }
        return new Printout(subject.label(), columns(), rows);
    }

    @Override
    public void read(List<SheetRow> rows, Revision revision) {
        new ListImport(this, revision).read(new Owners(level, revision).sort(rows));
    }
}
