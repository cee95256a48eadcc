package fieldpost.server.editor.fields;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.util.StringUtils;

/** Shows all unit types, and the fields of one type or one table. The file holds only what differs from the defaults. */
record TypesTab(EditorFields fields, YamlPath pick) implements FieldTab {

    /** A unit type or a table. It is his own if the defaults have none of that name. */
    record Part(YamlPath path, String name, boolean own, boolean changed, List<Section> sections) {}

    record Section(String title, String hint, List<EditorField> fields) {}

    /** The scenario's other keys are the Battle tab's. */
    static boolean shows(ScenarioKey key, EditorFields fields) {
        return key.kind() == ScenarioKey.Kind.NAMED
                || (key.kind() == ScenarioKey.Kind.FREE
                        && fields.defaults().at(YamlPath.of(key.name())).isPresent());
    }

    @Override
    public Map<String, Object> lay() {
        List<Part> types =
                fields.namesUnder(EditorFields.TYPES).stream().map(this::type).toList();
        List<Part> tables = fields.system().scenarioKeys().scenario().stream()
                .filter(key -> key.kind() == ScenarioKey.Kind.FREE && shows(key, fields))
                .flatMap(key -> fields.defaults().under(YamlPath.of(key.name())).stream()
                        .map(table -> table(key, table)))
                .toList();
        Map<String, Object> model =
                new HashMap<>(Map.of("pick", pick, "columns", typeKeys(), "types", types, "tables", tables));
        types.stream().filter(type -> type.path().equals(pick)).forEach(type -> model.put("type", type));
        return model;
    }

    private List<ScenarioKey> typeKeys() {
        return fields.system().scenarioKeys().scenario().stream()
                .filter(key -> key.name().equals(EditorFields.TYPES.last()))
                .flatMap(key -> key.parts().stream())
                .toList();
    }

    private Part type(String name) {
        YamlPath path = EditorFields.TYPES.then(name);
        return part(
                path,
                name,
                List.of(new Section(
                        "",
                        "",
                        typeKeys().stream().map(key -> fields.offer(path, key)).toList())));
    }

    private Part part(YamlPath path, String name, List<Section> sections) {
        fields.allowRemoving(path);
        return new Part(
                path,
                name,
                fields.defaults().at(path).isEmpty(),
                fields.draft().at(path).isPresent(),
                sections);
    }

    private Part table(ScenarioKey tables, ScenarioEntry table) {
        YamlPath path = YamlPath.of(tables.name(), table.name());
        ScenarioKey key = declared(tables, table);
        List<Section> sections = new ArrayList<>();
        sections(path, key.hinted(remark(table)), table, "", sections);
        return part(path, words(table.name()), sections);
    }

    private void sections(YamlPath path, ScenarioKey key, ScenarioEntry table, String title, List<Section> sections) {
        List<EditorField> cells = new ArrayList<>();
        sections.add(new Section(title, key.hint(), cells));
        for (ScenarioEntry member : table.children()) {
            ScenarioKey part = declared(key, member);
            if (member.shape() == ScenarioEntry.Shape.KEYS) {
                sections(
                        path.then(member.name()),
                        part,
                        member,
                        (title.isEmpty() ? "" : title + ": ") + part.label(),
                        sections);
            } else {
                cells.add(fields.offer(path.then(member.name()), part, inputFor(member, part)));
            }
        }
    }

    private static EditorField.Input inputFor(ScenarioEntry usual, ScenarioKey key) {
        if (usual.shape() == ScenarioEntry.Shape.TEXT) {
            return EditorField.Input.of(key.kind());
        }
        return usual.children().stream().anyMatch(item -> item.shape() == ScenarioEntry.Shape.LIST)
                ? EditorField.Input.ROWS
                : EditorField.Input.ROW;
    }

    /** What the system does not explain, the comment beside the default does. */
    private ScenarioKey declared(ScenarioKey parent, ScenarioEntry member) {
        ScenarioKey key = parent.parts().stream()
                .filter(part -> part.name().equals(member.name()))
                .findFirst()
                .orElse(ScenarioKey.of(member.name(), "", ScenarioKey.Kind.TEXT));
        return ScenarioKey.of(key.name(), words(key.name()), key.kind())
                .eachWith(key.parts())
                .hinted(key.hint().isEmpty() ? remark(member) : StringUtils.capitalize(key.hint()));
    }

    private String remark(ScenarioEntry usual) {
        String line = fields.defaults()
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
    public FieldEdit.Outcome apply(FieldEdit edit) {
        return edit.verb().equals("add-type") ? addType(edit.field("name"), edit.field("from")) : edit.on(fields);
    }

    /** A copy of another; or else one with the least that a type needs. */
    private FieldEdit.Outcome addType(String typed, String from) {
        String name = ScenarioFault.ifSound(
                        () -> Names.key(ScenarioEntry.ofText("", typed).id()))
                .orElseThrow(() -> Refusal.faulty("Give the type a name of up to 40 letters, digits and hyphens."));
        if (fields.namesUnder(EditorFields.TYPES).contains(name)) {
            throw Refusal.faulty("There is a type " + name + " already.");
        }
        List<ScenarioEntry> values = typeKeys().stream()
                .map(key -> ScenarioEntry.ofText(
                        key.name(),
                        from.isEmpty()
                                ? least(key)
                                : fields.field(EditorFields.TYPES.then(from, key.name()))
                                        .value()))
                .filter(value -> !value.value().isEmpty())
                .toList();
        YamlPath path = EditorFields.TYPES.then(name);
        return new FieldEdit.Outcome(fields.draft().with(path, ScenarioEntry.ofKeys("", values)), path);
    }

    private static String least(ScenarioKey key) {
        return key.required() ? key.choices().stream().findFirst().orElse("1") : "";
    }
}
