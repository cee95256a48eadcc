package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Unit types: a row for each, the system's own among them. The scenario stores only what differs from those. */
record NamedRegister(Key subject) implements Register {
    private static final int MOST_ROWS = 1_000;

    private Key naming() {
        String one = subject.label().replaceFirst("s$", "");
        return Key.of(Names.key(one), one, Key.Kind.ID).needed().hinted("Its name");
    }

    @Override
    public List<Key> columns() {
        return Stream.concat(Stream.of(naming()), subject.parts().stream()).toList();
    }

    @Override
    public List<Key> identity() {
        return List.of(naming());
    }

    @Override
    public Map<String, String> aliases() {
        return Map.of("type", naming().name(), "name", naming().name(), "id", naming().name());
    }

    @Override
    public Printout print(Manuscript manuscript, Entry defaults) {
        Entry own = Entries.member(manuscript.root(), subject.name());
        Entry usual = Entries.member(defaults, subject.name());
        return new Printout(
                subject.label(),
                columns(),
                (Entries.isEmpty(own) ? usual : usual.overlaidWith(own))
                        .children().stream()
                                .map(item -> Stream.concat(
                                                Stream.of(item.name()),
                                                subject.parts().stream().map(key -> Entries.text(item, key.name())))
                                        .toList())
                                .toList());
    }

    @Override
    public void read(List<SheetRow> rows, Revision revision) {
        if (rows.size() > MOST_ROWS) {
            throw new SheetFault(subject.label() + " may have 1,000 rows, and this file has more.");
        }
        var cells = new CellReader(revision);
        Map<String, SheetRow> seen = new HashMap<>();
        rows.stream()
                .filter(row -> row.hasAny(columns()))
                .forEach(row -> revision.attempt(() -> {
                    Cell name = row.filled(naming())
                            .orElseThrow(() -> row.fault(naming(), "this row needs its " + naming().label() + "."));
                    CellReader.requireValue(name);
                    SheetRow twin = seen.putIfAbsent(Names.key(name.text()), row);
                    if (twin != null) {
                        throw name.fault(name.quoted() + " is also in " + twin.place() + ". Remove one.");
                    }
                    read(name.text(), row, cells, revision);
                }));
    }

    private void read(String name, SheetRow row, CellReader cells, Revision revision) {
        Trail trail = Trail.of(subject.name(), name);
        Entry own = revision.manuscript().at(trail).orElse(Entries.NONE);
        Entry usual = Entries.member(Entries.member(revision.defaults(), subject.name()), name);
        if (!row.hasAny(subject.parts())) {
            boolean clearsAll = subject.parts().stream()
                    .filter(Key::required)
                    .allMatch(key -> row.cell(key).isPresent());
            if (clearsAll && !own.children().isEmpty()) {
                revision.edit(manuscript -> manuscript.without(trail));
                revision.tell(
                        Change.Kind.REMOVED,
                        subject.label(),
                        name,
                        Entries.isEmpty(usual) ? "" : "the usual values apply again");
            }
            if (clearsAll || (Entries.isEmpty(own) && Entries.isEmpty(usual))) {
                return;
            }
        }
        CellReader.Filled filled = cells.fill(own, usual, subject.parts(), row);
        if (!filled.differences().isEmpty()) {
            revision.edit(manuscript -> manuscript.with(trail, filled.item()));
            revision.tell(
                    Entries.isEmpty(own) && Entries.isEmpty(usual) ? Change.Kind.ADDED : Change.Kind.CHANGED,
                    subject.label(),
                    name,
                    String.join(", ", filled.differences()));
        }
        if (filled.sound()) {
            revision.trial().item(trail, row, name, subject.parts());
        }
    }
}
