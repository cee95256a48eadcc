package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.format.YamlWriter;
import fieldpost.orders.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Looks into entries that may have any shape, since a scenario in the editor may be unsound. */
final class Entries {
    static final Entry NONE = Entry.ofText("", "");

    private Entries() {}

    /** {@link #NONE} if it is not there. */
    static Entry member(Entry parent, String name) {
        String key = Names.key(name);
        return parent.children().stream()
                .filter(child -> parent.shape() == Entry.Shape.KEYS
                        && Names.key(child.name()).equals(key))
                .findFirst()
                .orElse(NONE);
    }

    static boolean isEmpty(Entry entry) {
        return entry.shape() == Entry.Shape.TEXT && entry.value().isBlank();
    }

    /** As it stands in a cell. */
    static String text(Entry entry) {
        return (entry.shape() == Entry.Shape.TEXT ? entry.value() : YamlWriter.valueOf(entry)).strip();
    }

    static String text(Entry parent, String name) {
        return text(member(parent, name));
    }

    static Entry holding(Entry entry, List<Entry> children) {
        return new Entry(entry.name(), entry.line(), entry.textLine(), entry.shape(), entry.value(), children);
    }

    /** With a member set, which keeps its place and its line; or with it removed. */
    static Entry with(Entry parent, String name, Optional<Entry> value) {
        Entry old = member(parent, name);
        List<Entry> members = new ArrayList<>(parent.shape() == Entry.Shape.KEYS ? parent.children() : List.of());
        int place = members.contains(old) ? members.indexOf(old) : members.size();
        members.remove(old);
        value.ifPresent(given -> members.add(
                place,
                new Entry(
                        old.name().isEmpty() ? name : old.name(),
                        old.line(),
                        old.textLine(),
                        given.shape(),
                        given.value(),
                        given.children())));
        return new Entry(parent.name(), parent.line(), parent.textLine(), Entry.Shape.KEYS, "", List.copyOf(members));
    }

    /** Its lines are those of the cell, not of the scenario, where they would bring comments with them. */
    static Entry unnumbered(Entry entry) {
        return new Entry(
                entry.name(),
                0,
                0,
                entry.shape(),
                entry.value(),
                entry.children().stream().map(Entries::unnumbered).toList());
    }
}
