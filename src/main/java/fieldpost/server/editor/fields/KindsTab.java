package fieldpost.server.editor.fields;

import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.render.map.MapKey;
import fieldpost.server.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.util.StringUtils;

/** Shows the kinds of terrain and hexside, and the fields of one. The file holds only what differs from the stock. */
record KindsTab(EditorFields fields, YamlPath pick) implements FieldTab {
    private static final YamlPath TERRAIN = YamlPath.of(GroundKindsReader.TERRAIN);
    private static final YamlPath HEXSIDES = YamlPath.of(GroundKindsReader.HEXSIDES);
    private static final YamlPath TERRAIN_TABLE = YamlPath.of("tables", "movement", "terrain");
    private static final String SIGNS = "abcdefghijklmnopqrstuvwxyz0123456789+=*/<>()!$^&%@:|[]{}'`\\-";

    /** The kinds of terrain, or those of hexside. */
    record Family(ScenarioKey key, List<ScenarioKey> columns, List<Kind> kinds) {}

    /** @param picture empty while the kinds cannot be read */
    record Kind(YamlPath path, boolean own, boolean changed, String picture, List<EditorField> fields) {
        public String traits() {
            return fields.stream()
                    .filter(field -> field.input() == EditorField.Input.FLAG && field.is("on"))
                    .map(field -> field.key().name())
                    .collect(Collectors.joining(", "));
        }
    }

    @Override
    public Map<String, Object> lay() {
        Map<YamlPath, String> pictures = new HashMap<>();
        ScenarioFault.ifSound(fields.draft()::kinds).ifPresent(kinds -> {
            kinds.terrain()
                    .forEach(kind -> pictures.put(
                            TERRAIN.then(kind.key()), MapKey.of(kind).picture()));
            kinds.hexsides()
                    .forEach(kind -> pictures.put(
                            HEXSIDES.then(kind.key()), MapKey.of(kind).picture()));
        });
        List<Family> families = fields.system().scenarioKeys().scenario().stream()
                .filter(key -> List.of(TERRAIN, HEXSIDES).contains(YamlPath.of(key.name())))
                .map(key -> family(key, pictures))
                .toList();
        Map<String, Object> model = new HashMap<>(Map.of("pick", pick, "families", families));
        families.stream()
                .flatMap(family -> family.kinds().stream())
                .filter(kind -> kind.path().equals(pick))
                .forEach(kind -> model.put("kind", kind));
        return model;
    }

    private Family family(ScenarioKey key, Map<YamlPath, String> pictures) {
        List<Kind> kinds = new ArrayList<>();
        for (String name : fields.namesUnder(YamlPath.of(key.name()))) {
            YamlPath path = YamlPath.of(key.name(), name);
            fields.allowRemoving(path);
            kinds.add(new Kind(
                    path,
                    fields.defaults().at(path).isEmpty(),
                    fields.draft().at(path).isPresent(),
                    pictures.getOrDefault(path, ""),
                    key.parts().stream().map(part -> offer(path, part)).toList()));
        }
        List<ScenarioKey> columns = key.parts().stream()
                .takeWhile(part -> !part.name().equals("colour"))
                .toList();
        return new Family(key, columns, kinds);
    }

    /** What the scenario's movement table gives takes the place of the stock value. */
    private EditorField offer(YamlPath kind, ScenarioKey key) {
        String tabled =
                kind.startsWith(TERRAIN) ? fields.draft().text(TERRAIN_TABLE.then(kind.last(), key.name())) : "";
        return tabled.isEmpty()
                ? fields.offer(kind, key)
                : fields.offer(kind.then(key.name()), key, EditorField.Input.of(key.kind()), tabled);
    }

    @Override
    public FieldEdit.Outcome apply(FieldEdit edit) {
        FieldEdit.Outcome outcome = edit.verb().equals("add-kind") ? added(edit) : edit.on(fields);
        try {
            return new FieldEdit.Outcome(
                    fields.draft()
                            .soundMap()
                            .map(map -> keeping(map, outcome.draft()))
                            .orElse(outcome.draft()),
                    outcome.pick());
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(StringUtils.capitalize(fault.reason()));
        }
    }

    /** An edited file whose map is still the one that it was, under whatever signs its kinds have. */
    private static ScenarioDraft keeping(HexMap map, ScenarioDraft edited) {
        GroundKinds kinds = edited.kinds();
        for (HexsideKind kind : map.hexsides().kinds()) {
            if (kinds.hexside(kind.key()).isEmpty()) {
                throw inUse(kind.key());
            }
        }
        Function<Hex, Object> sign = hex -> kinds.terrain(map.terrain(hex).key())
                .orElseThrow(() -> inUse(map.terrain(hex).key()))
                .sign();
        return map.whole().stream()
                        .allMatch(hex -> sign.apply(hex).equals(map.terrain(hex).sign()))
                ? edited
                : edited.with(YamlPath.of("map", "terrain"), map.grid().block(sign));
    }

    private static ScenarioFault inUse(String kind) {
        return new ScenarioFault("The map has " + kind + " on it. Take that off on the Map tab first.");
    }

    private FieldEdit.Outcome added(FieldEdit edit) {
        YamlPath family = edit.field("of").equals(HEXSIDES.last()) ? HEXSIDES : TERRAIN;
        String name = ScenarioFault.ifSound(() -> GroundKindsReader.key(ScenarioEntry.ofText(edit.field("name"), "")))
                .orElseThrow(() -> Refusal.faulty(
                        "Give the kind a name: a letter, and up to 39 more letters, digits and hyphens."));
        if (fields.namesUnder(family).contains(name)) {
            throw Refusal.faulty("There is a kind " + name + " already.");
        }
        YamlPath path = family.then(name);
        ScenarioDraft draft =
                family.equals(TERRAIN) ? fields.draft().with(path.then("sign"), freeSign(name)) : fields.draft();
        return new FieldEdit.Outcome(draft.with(path.then("foot"), "1"), path);
    }

    /** A letter of its name, if one is free. */
    private String freeSign(String name) {
        List<String> taken = fields.namesUnder(TERRAIN).stream()
                .map(kind -> fields.field(TERRAIN.then(kind, "sign")).value().toLowerCase(Locale.ROOT))
                .toList();
        return (name + SIGNS)
                .chars()
                .mapToObj(Character::toString)
                .filter(sign -> !taken.contains(sign))
                .findFirst()
                .orElse("");
    }
}
