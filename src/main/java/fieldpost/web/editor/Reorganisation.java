package fieldpost.web.editor;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import fieldpost.orders.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds, copies, moves and removes formations, companies and units. */
final class Reorganisation {
    private static final int MOST_AT_ONCE = 50;

    private final Forces forces;
    private final Manuscript manuscript;

    Reorganisation(Forces forces) {
        this.forces = forces;
        this.manuscript = forces.manuscript();
    }

    Edit.Outcome addSide() {
        String id = Forces.freeId("side-", seatIds());
        Manuscript more = manuscript.plus(Forces.SIDES, keys("id", id));
        return new Reorganisation(new Forces(more, forces.keys()))
                .addFormation(Forces.SIDES.then(forces.sides().size()));
    }

    Edit.Outcome addFormation(Trail side) {
        int place = forces.formations(side).size();
        String id = Forces.freeId(forces.text(side, "id") + "-", seatIds());
        return new Edit.Outcome(
                manuscript.plus(side.then("formations"), keys("id", id, "name", "Formation " + (place + 1))),
                side.then("formations", place));
    }

    /** @param company one of the formation's, or a new one, or empty */
    Edit.Outcome addUnits(Trail formation, String count, String type, String company) {
        int number = Leniently.read(() -> Entry.ofText("", count).number(1, MOST_AT_ONCE))
                .orElseThrow(() -> Refusal.faulty("Add from 1 to " + MOST_AT_ONCE + " units at a time."));
        List<String> taken = unitIds(formation);
        Manuscript more = manuscript;
        for (int i = 0; i < number; i++) {
            String id = Forces.freeId(company.isEmpty() ? initials(type) : stem(company), taken);
            taken.add(id);
            more = more.plus(
                    formation.then("units"),
                    keys(
                            "id",
                            id,
                            forces.unitKey(Key.Kind.UNIT_TYPE).map(Key::name).orElse(""),
                            type,
                            Forces.COMPANY,
                            company));
        }
        return new Edit.Outcome(
                more, formation.then("units", forces.units(formation).size()));
    }

    /** The first letter that no company or unit of the side goes by. */
    String freeCompany(Trail formation) {
        List<String> taken = unitIds(formation);
        forces.unitsOfSide(formation.upTo(Forces.SIDE)).forEach(unit -> taken.add(forces.companyOf(unit)));
        return IntStream.rangeClosed('a', 'z')
                .mapToObj(Character::toString)
                .filter(letter -> taken.stream().noneMatch(id -> Names.key(id).matches(letter + "[0-9]*")))
                .findFirst()
                .orElseGet(() -> Forces.freeId("coy", taken));
    }

    /** The copy has no hex yet, and no name. */
    Edit.Outcome copy(Trail unit) {
        Trail formation = unit.upTo(Forces.FORMATION);
        Trail copy = formation.then("units", forces.units(formation).size());
        Manuscript more = manuscript
                .plus(unit.parent(), manuscript.at(unit).orElseThrow())
                .with(
                        copy.then("id"),
                        Forces.freeId(forces.text(unit, "id").replaceFirst("[0-9]{1,9}$", ""), unitIds(formation)))
                .without(copy.then("name"));
        return new Edit.Outcome(
                forces.unitKey(Key.Kind.HEX)
                        .map(hex -> more.without(copy.then(hex.name())))
                        .orElse(more),
                copy);
    }

    /** They are of one formation. Their companies' names go with them. */
    Edit.Outcome move(List<Trail> units, Trail to) {
        Manuscript more = manuscript;
        for (Trail unit : units) {
            more = more.plus(to.then("units"), manuscript.at(unit).orElseThrow());
            String company = forces.companyOf(unit);
            String name = forces.companyNames(unit.upTo(Forces.FORMATION))
                    .map(names -> forces.text(names, company))
                    .orElse("");
            if (!name.isEmpty()) {
                more = more.with(forces.companyNames(to).orElseThrow().then(company), name);
            }
        }
        return new Edit.Outcome(without(more, units), to);
    }

    /** Gives some units another's value of a key, or its lack of one. */
    Edit.Outcome share(Trail model, String key, List<Trail> units) {
        Optional<Entry> value = manuscript.at(model.then(key));
        Manuscript alike = manuscript;
        for (Trail unit : units) {
            alike = value.isPresent() ? alike.with(unit.then(key), value.get()) : alike.without(unit.then(key));
        }
        return new Edit.Outcome(alike, model);
    }

    Edit.Outcome remove(List<Trail> units) {
        return new Edit.Outcome(without(manuscript, units), units.get(0).upTo(Forces.FORMATION));
    }

    /** Drops the names of a formation's companies that have no units left. */
    Manuscript tidied(Manuscript edited, Trail formation) {
        var now = new Forces(edited, forces.keys());
        Manuscript less = edited;
        for (Trail names : forces.companyNames(formation).stream().toList()) {
            for (Entry company : edited.under(names)) {
                if (now.unitsOfCompany(formation, company.name()).isEmpty()
                        && !forces.unitsOfCompany(formation, company.name()).isEmpty()) {
                    less = Blank.pruned(less, names.then(company.name()));
                }
            }
        }
        return less;
    }

    private Manuscript without(Manuscript from, List<Trail> units) {
        Manuscript less = from;
        for (int i = units.size() - 1; i >= 0; i--) {
            less = less.without(units.get(i));
        }
        return tidied(less, units.get(0).upTo(Forces.FORMATION));
    }

    private List<String> seatIds() {
        return forces.seats().stream().map(seat -> forces.text(seat, "id")).toList();
    }

    private List<String> unitIds(Trail formation) {
        return forces.unitsOfSide(formation.upTo(Forces.SIDE)).stream()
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
    private static Entry keys(String... pairs) {
        return Entry.ofKeys(
                "",
                IntStream.range(0, pairs.length / 2)
                        .mapToObj(i -> Entry.ofText(pairs[2 * i], pairs[2 * i + 1]))
                        .filter(member ->
                                !member.name().isEmpty() && !member.value().isEmpty())
                        .toList());
    }
}
