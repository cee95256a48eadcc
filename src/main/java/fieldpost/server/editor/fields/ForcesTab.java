package fieldpost.server.editor.fields;

import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.renaming.Renaming;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.render.map.MapPicture;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.DraftForces;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Shows one side, or one formation with its units, and perhaps one of those. */
final class ForcesTab implements FieldTab {
    private static final String NEW_COMPANY = "+";
    private static final ScenarioKey ID =
            ScenarioKey.of("id", "Id", ScenarioKey.Kind.ID).needed().hinted("What orders call it");
    private static final ScenarioKey NAME = ScenarioKey.of("name", "Name", ScenarioKey.Kind.TEXT);
    private static final ScenarioKey BRIEFING =
            ScenarioKey.of("briefing", "Briefing", ScenarioKey.Kind.TEXT).hinted("Only this side reads it");

    private final EditorFields fields;
    private final DraftForces forces;
    private final ForcesMap forcesMap;
    private final YamlPath pick;

    record Link(YamlPath path, String name, int units) {}

    record Side(Link link, List<Link> formations) {}

    /** @param name null for the units that are in none, or if the system has no names for companies */
    record Company(String id, @Nullable EditorField name, List<Chip> units) {}

    record Chip(YamlPath path, String id, String type, String hex, boolean needsHex, int arrives) {}

    ForcesTab(EditorFields fields, YamlPath wanted) {
        this.fields = fields;
        this.forces = new DraftForces(fields.draft(), fields.system().scenarioKeys());
        this.forcesMap = new ForcesMap(forces, fields);
        this.pick = nearest(wanted);
    }

    /** What was wanted may be gone, or be one of its values. */
    private YamlPath nearest(YamlPath wanted) {
        YamlPath side = wanted.upTo(DraftForces.SIDE);
        if (!forces.sides().contains(side)) {
            return forces.sides().stream()
                    .findFirst()
                    .map(first -> forces.formations(first).stream().findFirst().orElse(first))
                    .orElse(YamlPath.of());
        }
        YamlPath formation = wanted.upTo(DraftForces.FORMATION);
        if (!forces.formations(side).contains(formation)) {
            return side;
        }
        return forces.units(formation).contains(wanted.upTo(DraftForces.UNIT))
                ? wanted.upTo(DraftForces.UNIT)
                : formation;
    }

    YamlPath pickIn(String hex) {
        return fields.draft()
                .soundMap()
                .flatMap(map -> forcesMap.unitIn(hex, pick, map.grid()))
                .orElse(pick);
    }

    Optional<MapPicture> picture() {
        return fields.draft().soundMap().map(forcesMap::on);
    }

    @Override
    public Map<String, Object> lay() {
        Map<String, Object> model = new HashMap<>(Map.of(
                "pick",
                pick,
                "name",
                DraftForces.nameOf(fields.draft(), pick),
                "sides",
                forces.sides().stream()
                        .map(side -> new Side(
                                link(side, forces.unitsOfSide(side)),
                                forces.formations(side).stream().map(this::link).toList()))
                        .toList()));
        int depth = pick.steps().size();
        if (depth == DraftForces.SIDE) {
            model.put(
                    "side",
                    fields.group(
                            pick,
                            List.of(
                                    fields.offer(pick, NAME),
                                    fields.offer(pick, ID),
                                    fields.offer(pick.then(BRIEFING.name()), BRIEFING, EditorField.Input.PROSE)),
                            forces.keys().side()));
        } else if (depth > DraftForces.SIDE) {
            YamlPath formation = pick.upTo(DraftForces.FORMATION);
            model.put("formationAt", formation);
            model.put(
                    "formation",
                    fields.group(
                            formation,
                            List.of(fields.offer(formation, NAME), fields.offer(formation, ID)),
                            forces.keys().formation()));
            model.put("companies", companies(formation));
            variants().ifPresent(variants -> model.put("variants", variants.lay()));
            model.put("hasCompanies", forces.hasCompanies());
            model.put(
                    "types",
                    forces.unitKey(ScenarioKey.Kind.UNIT_TYPE)
                            .map(key -> fields.namesUnder(EditorFields.TYPES))
                            .orElse(List.of()));
            model.put("others", others().stream().map(this::link).toList());
        }
        if (depth == DraftForces.UNIT) {
            model.put("unit", fields.group(pick, List.of(), forces.keys().unit()));
            model.put("company", forces.companyOf(pick));
            model.put("shared", shared());
        }
        return model;
    }

    private Optional<VariantFields> variants() {
        return forces.keys().formation().stream()
                .filter(key ->
                        key.kind() == ScenarioKey.Kind.VARIANTS && pick.steps().size() >= DraftForces.FORMATION)
                .findFirst()
                .map(key -> new VariantFields(fields, forces, pick.upTo(DraftForces.FORMATION), key));
    }

    private Link link(YamlPath formation) {
        return link(formation, forces.units(formation));
    }

    private Link link(YamlPath path, List<YamlPath> units) {
        String name = DraftForces.nameOf(fields.draft(), path);
        return new Link(path, name.isEmpty() ? "Nameless" : name, units.size());
    }

    /** What a whole company may have in common. */
    private List<ScenarioKey> shared() {
        return forces.keys().unit().stream()
                .filter(key -> key.kind() != ScenarioKey.Kind.ID && key.kind() != ScenarioKey.Kind.TEXT)
                .toList();
    }

    private List<YamlPath> others() {
        return forces.formations(pick.upTo(DraftForces.SIDE)).stream()
                .filter(formation -> !pick.startsWith(formation))
                .toList();
    }

    private List<Company> companies(YamlPath formation) {
        return forces.units(formation).stream()
                .collect(Collectors.groupingBy(
                        forces::companyOf, LinkedHashMap::new, Collectors.mapping(this::chip, Collectors.toList())))
                .entrySet()
                .stream()
                .map(company -> new Company(company.getKey(), nameOf(formation, company.getKey()), company.getValue()))
                .toList();
    }

    private @Nullable EditorField nameOf(YamlPath formation, String company) {
        return forces.companyNames(formation)
                .filter(names -> !company.isEmpty())
                .map(names -> fields.offer(
                        names, ScenarioKey.of(company, "Name of company " + company, ScenarioKey.Kind.TEXT)))
                .orElse(null);
    }

    private Chip chip(YamlPath unit) {
        return new Chip(
                unit,
                forces.text(unit, "id"),
                forces.unitValue(unit, ScenarioKey.Kind.UNIT_TYPE),
                forces.unitValue(unit, ScenarioKey.Kind.HEX),
                forces.needsHex(unit),
                forcesMap.counterFace(unit).arrives());
    }

    @Override
    public FieldEdit.Outcome apply(FieldEdit edit) {
        var change = new ForcesEdits(forces);
        return switch (edit.verb()) {
            case "add-side" -> change.addSide();
            case "add-formation" -> change.addFormation(among(forces.sides(), edit.at()));
            case "add-units" -> addUnits(change, edit);
            case "copy-unit" -> change.copy(units(edit).get(0));
            case "move-units" -> change.move(units(edit), among(others(), YamlPath.read(edit.field("to"))));
            case "share-with-company" ->
                change.share(edit.at(), among(ScenarioKey.names(shared()), edit.field("key")), units(edit));
            case "add-variant" ->
                new FieldEdit.Outcome(
                        EditorFields.found(variants().orElse(null)).add(), pick);
            case "add-to-variant" ->
                new FieldEdit.Outcome(
                        EditorFields.found(variants().orElse(null))
                                .addChange(edit.at(), edit.field("unit"), edit.field("change")),
                        pick);
            case "remove-units" -> change.remove(units(edit));
            case "remove-formation" ->
                new FieldEdit.Outcome(fields.draft().without(formation(edit)), pick.upTo(DraftForces.SIDE));
            default -> {
                ScenarioDraft edited =
                        change.tidied(followed(edit.on(fields).draft()), pick.upTo(DraftForces.FORMATION));
                yield new FieldEdit.Outcome(
                        edited, edit.field("clicked").isEmpty() ? pick : next(new DraftForces(edited, forces.keys())));
            }
        };
    }

    private ScenarioDraft followed(ScenarioDraft edited) {
        try {
            return new Renaming(fields.draft(), fields.system(), (was, is) -> {}).follow(edited);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(fault.reason());
        }
    }

    /** Once a unit has its first hex, the next that lacks one is picked, so that a click places each. */
    private YamlPath next(DraftForces now) {
        return pick.steps().size() == DraftForces.UNIT && forces.needsHex(pick) && !now.needsHex(pick)
                ? now.units(pick.upTo(DraftForces.FORMATION)).stream()
                        .filter(now::needsHex)
                        .findFirst()
                        .orElse(pick)
                : pick;
    }

    private FieldEdit.Outcome addUnits(ForcesEdits change, FieldEdit edit) {
        YamlPath formation = formation(edit);
        String company = forces.hasCompanies() ? edit.field(DraftForces.COMPANY) : "";
        if (company.equals(NEW_COMPANY)) {
            company = change.freeCompany(formation);
        } else if (!company.isEmpty()) {
            company = forces.text(first(forces.unitsOfCompany(formation, company)), DraftForces.COMPANY);
        }
        String type = forces.unitKey(ScenarioKey.Kind.UNIT_TYPE).isEmpty()
                ? ""
                : among(fields.namesUnder(EditorFields.TYPES), edit.field("type"));
        return change.addUnits(formation, edit.field("count"), type, company);
    }

    private YamlPath formation(FieldEdit edit) {
        return among(forces.formations(pick.upTo(DraftForces.SIDE)), edit.at().upTo(DraftForces.FORMATION));
    }

    /** The unit, or all of its company. */
    private List<YamlPath> units(FieldEdit edit) {
        YamlPath unit = among(forces.units(pick.upTo(DraftForces.FORMATION)), edit.at());
        return edit.field("whole").isEmpty()
                ? List.of(unit)
                : forces.unitsOfCompany(formation(edit), forces.companyOf(unit));
    }

    private static <T> T among(List<T> things, T wanted) {
        return EditorFields.found(things.contains(wanted) ? wanted : null);
    }

    private static YamlPath first(List<YamlPath> units) {
        return EditorFields.found(units.isEmpty() ? null : units.get(0));
    }
}
