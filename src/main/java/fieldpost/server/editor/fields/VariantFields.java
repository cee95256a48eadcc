package fieldpost.server.editor.fields;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.DraftForces;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Edits a formation's {@link ScenarioKey.Kind#VARIANTS}: each has a name, and a field for each thing that it changes. */
record VariantFields(EditorFields fields, DraftForces forces, YamlPath formation, ScenarioKey key) {
    private static final ScenarioKey NAME = ScenarioKey.of("name", "Name of the variant", ScenarioKey.Kind.TEXT);

    /** @param ids of the companies and units that a variant may change */
    record Shown(ScenarioKey key, List<EditorFields.Row> rows, List<String> ids) {}

    private YamlPath list() {
        return formation.then(key.name());
    }

    Shown lay() {
        return new Shown(
                key, fields.draft().items(list()).stream().map(this::row).toList(), ids());
    }

    private EditorFields.Row row(YamlPath variant) {
        List<EditorField> row = new ArrayList<>(List.of(fields.offer(variant, NAME)));
        for (ScenarioKey change : key.parts()) {
            for (ScenarioEntry unit : fields.draft().under(variant.then(change.name()))) {
                row.add(fields.offer(
                        variant.then(change.name()),
                        ScenarioKey.of(unit.name(), unit.name() + ": " + change.label(), change.kind())));
            }
        }
        fields.allowRemoving(variant);
        return new EditorFields.Row(variant, row);
    }

    private List<String> ids() {
        List<YamlPath> units = forces.units(formation);
        return Stream.concat(
                        units.stream().map(forces::companyOf), units.stream().map(unit -> forces.text(unit, "id")))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    /** A lone variant would always be picked, so the first comes with one that changes nothing. */
    ScenarioDraft add() {
        ScenarioDraft draft = fields.draft();
        if (draft.items(list()).isEmpty()) {
            draft = draft.plus(list(), named("As written"));
        }
        return draft.plus(list(), named("Variant " + (draft.items(list()).size() + 1)));
    }

    private static ScenarioEntry named(String name) {
        return ScenarioEntry.ofKeys("", List.of(ScenarioEntry.ofText(NAME.name(), name)));
    }

    /** The new field begins with the unit's own hex, or with turn 1. */
    ScenarioDraft addChange(YamlPath variant, String id, String what) {
        ScenarioKey change = EditorFields.found(key.parts().stream()
                .filter(part -> part.name().equals(what) && ids().contains(id))
                .filter(part -> fields.draft().items(list()).contains(variant))
                .findFirst()
                .orElse(null));
        YamlPath path = variant.then(what, id);
        if (fields.draft().at(path).isPresent()) {
            throw Refusal.faulty("This variant has a field for that already.");
        }
        return fields.draft().with(path, change.kind() == ScenarioKey.Kind.HEX ? hexOf(id) : "1");
    }

    private String hexOf(String id) {
        return forces.units(formation).stream()
                .filter(unit -> Names.same(forces.text(unit, "id"), id)
                        || forces.companyOf(unit).equals(id))
                .map(unit -> forces.unitValue(unit, ScenarioKey.Kind.HEX))
                .filter(hex -> !hex.isEmpty())
                .findFirst()
                .or(() -> fields.draft()
                        .soundMap()
                        .map(map -> map.label(map.grid().at(1, 1))))
                .orElseThrow(() -> Refusal.faulty("Mend the map first; it cannot be read."));
    }
}
