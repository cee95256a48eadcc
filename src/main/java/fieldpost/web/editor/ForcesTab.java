package fieldpost.web.editor;

import fieldpost.engine.Key;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.format.renaming.Renaming;
import fieldpost.game.Refusal;
import fieldpost.render.Picture;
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
    private static final Key ID = Key.of("id", "Id", Key.Kind.ID).needed().hinted("What orders call it");
    private static final Key NAME = Key.of("name", "Name", Key.Kind.TEXT);
    private static final Key BRIEFING =
            Key.of("briefing", "Briefing", Key.Kind.TEXT).hinted("Only this side reads it");

    private final Blanks blanks;
    private final Forces forces;
    private final ForcesMap forcesMap;
    private final Trail pick;

    record Link(Trail trail, String name, int units) {}

    record Side(Link link, List<Link> formations) {}

    /** @param name null for the units that are in none, or if the system has no names for companies */
    record Company(String id, @Nullable Blank name, List<Chip> units) {}

    record Chip(Trail trail, String id, String type, String hex, boolean needsHex, int arrives) {}

    ForcesTab(Blanks blanks, Trail wanted) {
        this.blanks = blanks;
        this.forces = new Forces(blanks.manuscript(), blanks.system().scenarioKeys());
        this.forcesMap = new ForcesMap(forces, blanks);
        this.pick = nearest(wanted);
    }

    /** What was wanted may be gone, or be one of its values. */
    private Trail nearest(Trail wanted) {
        Trail side = wanted.upTo(Forces.SIDE);
        if (!forces.sides().contains(side)) {
            return forces.sides().stream()
                    .findFirst()
                    .map(first -> forces.formations(first).stream().findFirst().orElse(first))
                    .orElse(Trail.of());
        }
        Trail formation = wanted.upTo(Forces.FORMATION);
        if (!forces.formations(side).contains(formation)) {
            return side;
        }
        return forces.units(formation).contains(wanted.upTo(Forces.UNIT)) ? wanted.upTo(Forces.UNIT) : formation;
    }

    Trail pickIn(String hex) {
        return Leniently.map(blanks.manuscript())
                .flatMap(map -> forcesMap.unitIn(hex, pick, map.grid()))
                .orElse(pick);
    }

    Optional<Picture> picture() {
        return Leniently.map(blanks.manuscript()).map(forcesMap::on);
    }

    @Override
    public Map<String, Object> lay() {
        Map<String, Object> model = new HashMap<>(Map.of(
                "pick",
                pick,
                "name",
                Forces.nameOf(blanks.manuscript(), pick),
                "sides",
                forces.sides().stream()
                        .map(side -> new Side(
                                link(side, forces.unitsOfSide(side)),
                                forces.formations(side).stream().map(this::link).toList()))
                        .toList()));
        int depth = pick.steps().size();
        if (depth == Forces.SIDE) {
            model.put(
                    "side",
                    blanks.group(
                            pick,
                            List.of(
                                    blanks.offer(pick, NAME),
                                    blanks.offer(pick, ID),
                                    blanks.offer(pick.then(BRIEFING.name()), BRIEFING, Blank.Input.PROSE)),
                            forces.keys().side()));
        } else if (depth > Forces.SIDE) {
            Trail formation = pick.upTo(Forces.FORMATION);
            model.put("formationAt", formation);
            model.put(
                    "formation",
                    blanks.group(
                            formation,
                            List.of(blanks.offer(formation, NAME), blanks.offer(formation, ID)),
                            forces.keys().formation()));
            model.put("companies", companies(formation));
            model.put("hasCompanies", forces.hasCompanies());
            model.put(
                    "types",
                    forces.unitKey(Key.Kind.UNIT_TYPE)
                            .map(key -> blanks.namesUnder(Blanks.TYPES))
                            .orElse(List.of()));
            model.put("others", others().stream().map(this::link).toList());
        }
        if (depth == Forces.UNIT) {
            model.put("unit", blanks.group(pick, List.of(), forces.keys().unit()));
            model.put("company", forces.companyOf(pick));
            model.put("shared", shared());
        }
        return model;
    }

    private Link link(Trail formation) {
        return link(formation, forces.units(formation));
    }

    private Link link(Trail trail, List<Trail> units) {
        String name = Forces.nameOf(blanks.manuscript(), trail);
        return new Link(trail, name.isEmpty() ? "Nameless" : name, units.size());
    }

    /** What a whole company may have in common. */
    private List<Key> shared() {
        return forces.keys().unit().stream()
                .filter(key -> key.kind() != Key.Kind.ID && key.kind() != Key.Kind.TEXT)
                .toList();
    }

    private List<Trail> others() {
        return forces.formations(pick.upTo(Forces.SIDE)).stream()
                .filter(formation -> !pick.startsWith(formation))
                .toList();
    }

    private List<Company> companies(Trail formation) {
        return forces.units(formation).stream()
                .collect(Collectors.groupingBy(
                        forces::companyOf, LinkedHashMap::new, Collectors.mapping(this::chip, Collectors.toList())))
                .entrySet()
                .stream()
                .map(company -> new Company(company.getKey(), nameOf(formation, company.getKey()), company.getValue()))
                .toList();
    }

    private @Nullable Blank nameOf(Trail formation, String company) {
        return forces.companyNames(formation)
                .filter(names -> !company.isEmpty())
                .map(names -> blanks.offer(names, Key.of(company, "Name of company " + company, Key.Kind.TEXT)))
                .orElse(null);
    }

    private Chip chip(Trail unit) {
        return new Chip(
                unit,
                forces.text(unit, "id"),
                forces.unitValue(unit, Key.Kind.UNIT_TYPE),
                forces.unitValue(unit, Key.Kind.HEX),
                forces.needsHex(unit),
                forcesMap.counterFace(unit).arrives());
    }

    @Override
    public Edit.Outcome apply(Edit edit) {
        var change = new Reorganisation(forces);
        return switch (edit.verb()) {
            case "add-side" -> change.addSide();
            case "add-formation" -> change.addFormation(among(forces.sides(), edit.at()));
            case "add-units" -> addUnits(change, edit);
            case "copy-unit" -> change.copy(units(edit).get(0));
            case "move-units" -> change.move(units(edit), among(others(), Trail.read(edit.field("to"))));
            case "share-with-company" ->
                change.share(edit.at(), among(Key.names(shared()), edit.field("key")), units(edit));
            case "remove-units" -> change.remove(units(edit));
            case "remove-formation" ->
                new Edit.Outcome(blanks.manuscript().without(formation(edit)), pick.upTo(Forces.SIDE));
            default -> {
                Manuscript edited = change.tidied(followed(edit.on(blanks).manuscript()), pick.upTo(Forces.FORMATION));
                yield new Edit.Outcome(
                        edited, edit.field("clicked").isEmpty() ? pick : next(new Forces(edited, forces.keys())));
            }
        };
    }

    private Manuscript followed(Manuscript edited) {
        try {
            return new Renaming(blanks.manuscript(), blanks.system(), (was, is) -> {}).follow(edited);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(fault.reason());
        }
    }

    /** Once a unit has its first hex, the next that lacks one is picked, so that a click places each. */
    private Trail next(Forces now) {
        return pick.steps().size() == Forces.UNIT && forces.needsHex(pick) && !now.needsHex(pick)
                ? now.units(pick.upTo(Forces.FORMATION)).stream()
                        .filter(now::needsHex)
                        .findFirst()
                        .orElse(pick)
                : pick;
    }

    private Edit.Outcome addUnits(Reorganisation change, Edit edit) {
        Trail formation = formation(edit);
        String company = forces.hasCompanies() ? edit.field(Forces.COMPANY) : "";
        if (company.equals(NEW_COMPANY)) {
            company = change.freeCompany(formation);
        } else if (!company.isEmpty()) {
            company = forces.text(first(forces.unitsOfCompany(formation, company)), Forces.COMPANY);
        }
        String type = forces.unitKey(Key.Kind.UNIT_TYPE).isEmpty()
                ? ""
                : among(blanks.namesUnder(Blanks.TYPES), edit.field("type"));
        return change.addUnits(formation, edit.field("count"), type, company);
    }

    private Trail formation(Edit edit) {
        return among(forces.formations(pick.upTo(Forces.SIDE)), edit.at().upTo(Forces.FORMATION));
    }

    /** The unit, or all of its company. */
    private List<Trail> units(Edit edit) {
        Trail unit = among(forces.units(pick.upTo(Forces.FORMATION)), edit.at());
        return edit.field("whole").isEmpty()
                ? List.of(unit)
                : forces.unitsOfCompany(formation(edit), forces.companyOf(unit));
    }

    private static <T> T among(List<T> things, T wanted) {
        return Blanks.found(things.contains(wanted) ? wanted : null);
    }

    private static Trail first(List<Trail> units) {
        return Blanks.found(units.isEmpty() ? null : units.get(0));
    }
}
