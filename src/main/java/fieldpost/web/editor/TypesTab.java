package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import fieldpost.orders.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.StringUtils;

/** Shows all unit types, and the fields of one type or one table. The file holds only what differs from the defaults. */
final class TypesTab implements FieldTab {
    private final Blanks blanks;
    private final Manuscript manuscript;
    private final Trail pick;

    /** A unit type or a table. It is his own if the defaults have none of that name. */
    record Part(Trail trail, String name, boolean own, boolean changed, List<Section> sections) {}

    record Section(String title, String hint, List<Blank> blanks) {}

    TypesTab(Blanks blanks, Trail pick) {
        this.blanks = blanks;
        this.manuscript = blanks.manuscript();
        this.pick = pick;
    }

    /** The scenario's other keys are the Battle tab's. */
    static boolean shows(Key key, Blanks blanks) {
        return key.name().equals(Blanks.TYPES.last())
                || (key.kind() == Key.Kind.FREE
                        && blanks.defaults().at(Trail.of(key.name())).isPresent());
    }

    @Override
    public Map<String, Object> lay() {
        List<Part> types =
                blanks.namesUnder(Blanks.TYPES).stream().map(this::type).toList();
        List<Part> tables = blanks.system().scenarioKeys().scenario().stream()
                .filter(key -> key.kind() == Key.Kind.FREE && shows(key, blanks))
                .flatMap(key ->
                        blanks.defaults().under(Trail.of(key.name())).stream().map(table -> table(key, table)))
                .toList();
        Map<String, Object> model =
                new HashMap<>(Map.of("pick", pick, "columns", typeKeys(), "types", types, "tables", tables));
        types.stream().filter(type -> type.trail().equals(pick)).forEach(type -> model.put("type", type));
        return model;
    }

    private List<Key> typeKeys() {
        return blanks.system().scenarioKeys().scenario().stream()
                .filter(key -> key.name().equals(Blanks.TYPES.last()))
                .flatMap(key -> key.parts().stream())
                .toList();
    }

    private Part type(String name) {
        Trail trail = Blanks.TYPES.then(name);
        return part(
                trail,
                name,
                List.of(new Section(
                        "",
                        "",
                        typeKeys().stream().map(key -> blanks.offer(trail, key)).toList())));
    }

    private Part part(Trail trail, String name, List<Section> sections) {
        blanks.allowRemoving(trail);
        return new Part(
                trail,
                name,
                blanks.defaults().at(trail).isEmpty(),
                manuscript.at(trail).isPresent(),
                sections);
    }

    private Part table(Key tables, Entry table) {
        Trail trail = Trail.of(tables.name(), table.name());
        Key key = declared(tables, table);
        List<Section> sections = new ArrayList<>();
        sections(trail, key.hinted(remark(table)), table, "", sections);
        return part(trail, words(table.name()), sections);
    }

    private void sections(Trail trail, Key key, Entry table, String title, List<Section> sections) {
        List<Blank> cells = new ArrayList<>();
        sections.add(new Section(title, key.hint(), cells));
        for (Entry member : table.children()) {
            Key part = declared(key, member);
            if (member.shape() == Entry.Shape.KEYS) {
                sections(
                        trail.then(member.name()),
                        part,
                        member,
                        (title.isEmpty() ? "" : title + ": ") + part.label(),
                        sections);
            } else {
                cells.add(blanks.offer(trail.then(member.name()), part, inputFor(member, part)));
            }
        }
    }

    private static Blank.Input inputFor(Entry usual, Key key) {
        if (usual.shape() == Entry.Shape.TEXT) {
            return Blank.Input.of(key.kind());
        }
        return usual.children().stream().anyMatch(item -> item.shape() == Entry.Shape.LIST)
                ? Blank.Input.ROWS
                : Blank.Input.ROW;
    }

    /** What the system does not explain, the comment beside the default does. */
    private Key declared(Key parent, Entry member) {
        Key key = parent.parts().stream()
                .filter(part -> part.name().equals(member.name()))
                .findFirst()
                .orElse(Key.of(member.name(), "", Key.Kind.TEXT));
        return Key.of(key.name(), words(key.name()), key.kind())
                .eachWith(key.parts())
                .hinted(key.hint().isEmpty() ? remark(member) : StringUtils.capitalize(key.hint()));
    }

    private String remark(Entry usual) {
        String line = blanks.defaults()
                .text()
                .lines()
                .skip(usual.line() - 1L)
                .findFirst()
                .orElse("");
        return line.contains(" # ") ? StringUtils.capitalize(line.substring(line.indexOf(" # ") + 3)) : "";
    }

    private static String words(String key) {
        return StringUtils.capitalize(key.replace('-', ' '));
    }

    @Override
    public Edit.Outcome apply(Edit edit) {
        return edit.verb().equals("add-type") ? addType(edit.field("name"), edit.field("from")) : edit.on(blanks);
    }

    /** A copy of another; or else one with the least that a type needs. */
    private Edit.Outcome addType(String typed, String from) {
        String name = Leniently.read(() -> Names.key(Entry.ofText("", typed).id()))
                .orElseThrow(() -> Refusal.faulty("Give the type a name of up to 40 letters, digits and hyphens."));
        if (blanks.namesUnder(Blanks.TYPES).contains(name)) {
            throw Refusal.faulty("There is a type " + name + " already.");
        }
        List<Entry> values = typeKeys().stream()
                .map(key -> Entry.ofText(
                        key.name(),
                        from.isEmpty()
                                ? least(key)
                                : blanks.blank(Blanks.TYPES.then(from, key.name()))
                                        .value()))
                .filter(value -> !value.value().isEmpty())
                .toList();
        Trail trail = Blanks.TYPES.then(name);
        return new Edit.Outcome(manuscript.with(trail, Entry.ofKeys("", values)), trail);
    }

    private static String least(Key key) {
        return key.required() ? key.choices().stream().findFirst().orElse("1") : "";
    }
}
