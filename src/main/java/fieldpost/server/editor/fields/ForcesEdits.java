package fieldpost.server.editor.fields;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.DraftForces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds, copies, moves and removes formations, companies and units. */
final class ForcesEdits {
    private static final int MOST_AT_ONCE = 50;

    private final DraftForces forces;
    private final ScenarioDraft draft;

    ForcesEdits(DraftForces forces) {
        this.forces = forces;
        this.draft = forces.draft();
    }

    FieldEdit.Outcome addSide() {
        String id = DraftForces.freeId("side-", seatIds());
        ScenarioDraft more = draft.plus(DraftForces.SIDES, keys("id", id));
        return new ForcesEdits(new DraftForces(more, forces.keys()))
                .addFormation(DraftForces.SIDES.then(forces.sides().size()));
    }

    FieldEdit.Outcome addFormation(YamlPath side) {
        int place = forces.formations(side).size();
        String id = DraftForces.freeId(forces.text(side, "id") + "-", seatIds());
        return new FieldEdit.Outcome(
                draft.plus(side.then("formations"), keys("id", id, "name", "Formation " + (place + 1))),
                side.then("formations", place));
    }

    /** @param company one of the formation's, or a new one, or empty */
    FieldEdit.Outcome addUnits(YamlPath formation, String count, String type, String company) {
        int number = ScenarioFault.ifSound(() -> ScenarioEntry.ofText("", count).number(1, MOST_AT_ONCE))
                .orElseThrow(() -> Refusal.faulty("Add from 1 to " + MOST_AT_ONCE + " units at a time."));
        List<String> taken = unitIds(formation);
        ScenarioDraft more = draft;
        for (int i = 0; i < number; i++) {
            String id = DraftForces.freeId(company.isEmpty() ? initials(type) : stem(company), taken);
            taken.add(id);
            more = more.plus(
                    formation.then("units"),
                    keys(
                            "id",
                            id,
                            forces.unitKey(ScenarioKey.Kind.UNIT_TYPE)
                                    .map(ScenarioKey::name)
                                    .orElse(""),
                            type,
                            DraftForces.COMPANY,
                            company));
        }
        return new FieldEdit.Outcome(
                more, formation.then("units", forces.units(formation).size()));
    }

    /** The first letter that no company or unit of the side goes by. */
    String freeCompany(YamlPath formation) {
        List<String> taken = unitIds(formation);
        forces.unitsOfSide(formation.upTo(DraftForces.SIDE)).forEach(unit -> taken.add(forces.companyOf(unit)));
        return IntStream.rangeClosed('a', 'z')
                .mapToObj(Character::toString)
                .filter(letter -> taken.stream().noneMatch(id -> Names.key(id).matches(letter + "[0-9]*")))
                .findFirst()
                .orElseGet(() -> DraftForces.freeId("coy", taken));
    }

    /** The copy has no hex yet, and no name. */
    FieldEdit.Outcome copy(YamlPath unit) {
        YamlPath formation = unit.upTo(DraftForces.FORMATION);
        YamlPath copy = formation.then("units", forces.units(formation).size());
        ScenarioDraft more = draft.plus(unit.parent(), draft.at(unit).orElseThrow())
                .with(
                        copy.then("id"),
                        DraftForces.freeId(forces.text(unit, "id").replaceFirst("[0-9]{1,9}$", ""), unitIds(formation)))
                .without(copy.then("name"));
        return new FieldEdit.Outcome(
                forces.unitKey(ScenarioKey.Kind.HEX)
                        .map(hex -> more.without(copy.then(hex.name())))
                        .orElse(more),
                copy);
    }

    /** They are of one formation. Their companies' names go with them. */
    FieldEdit.Outcome move(List<YamlPath> units, YamlPath to) {
        ScenarioDraft more = draft;
        for (YamlPath unit : units) {
            more = more.plus(to.then("units"), draft.at(unit).orElseThrow());
            String company = forces.companyOf(unit);
            String name = forces.companyNames(unit.upTo(DraftForces.FORMATION))
                    .map(names -> forces.text(names, company))
                    .orElse("");
            if (!name.isEmpty()) {
                more = more.with(forces.companyNames(to).orElseThrow().then(company), name);
            }
        }
        return new FieldEdit.Outcome(without(more, units), to);
    }

    /** Gives some units another's value of a key, or its lack of one. */
    FieldEdit.Outcome share(YamlPath model, String key, List<YamlPath> units) {
        Optional<ScenarioEntry> value = draft.at(model.then(key));
        ScenarioDraft alike = draft;
        for (YamlPath unit : units) {
            alike = value.isPresent() ? alike.with(unit.then(key), value.get()) : alike.without(unit.then(key));
        }
        return new FieldEdit.Outcome(alike, model);
    }

    FieldEdit.Outcome remove(List<YamlPath> units) {
        return new FieldEdit.Outcome(without(draft, units), units.get(0).upTo(DraftForces.FORMATION));
    }

    /** Drops the names of a formation's companies that have no units left. */
    ScenarioDraft tidied(ScenarioDraft edited, YamlPath formation) {
        var now = new DraftForces(edited, forces.keys());
        ScenarioDraft less = edited;
        for (YamlPath names : forces.companyNames(formation).stream().toList()) {
            for (ScenarioEntry company : edited.under(names)) {
                if (now.unitsOfCompany(formation, company.name()).isEmpty()
                        && !forces.unitsOfCompany(formation, company.name()).isEmpty()) {
                    less = EditorField.pruned(less, names.then(company.name()));
                }
            }
        }
        return less;
    }

    private ScenarioDraft without(ScenarioDraft from, List<YamlPath> units) {
        ScenarioDraft less = from;
        for (int i = units.size() - 1; i >= 0; i--) {
            less = less.without(units.get(i));
        }
        return tidied(less, units.get(0).upTo(DraftForces.FORMATION));
    }

    private List<String> seatIds() {
        return forces.seats().stream().map(seat -> forces.text(seat, "id")).toList();
    }

    private List<String> unitIds(YamlPath formation) {
        return forces.unitsOfSide(formation.upTo(DraftForces.SIDE)).stream()
                .map(unit -> forces.text(unit, "id"))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** The first unit of company 1 is 1-1, not 11. */
    private static String stem(String company) {
        return Character.isDigit(company.charAt(company.length() - 1)) ? company + "-" : company;
    }

    private static String initials(String type) {
        String initials = Stream.of(type.split("-"))
                .filter(word -> word.matches("\\p{L}.*"))
                .map(word -> word.substring(0, 1))
                .collect(Collectors.joining());
        return initials.length() > 1 ? initials : type.matches("\\p{L}{3}.*") ? type.substring(0, 3) : "u";
    }

    /** Of names and values in turn; an empty one of either leaves the pair out. */
    private static ScenarioEntry keys(String... pairs) {
        return ScenarioEntry.ofKeys(
                "",
                IntStream.range(0, pairs.length / 2)
                        .mapToObj(i -> ScenarioEntry.ofText(pairs[2 * i], pairs[2 * i + 1]))
                        .filter(member ->
                                !member.name().isEmpty() && !member.value().isEmpty())
                        .toList());
    }
}
