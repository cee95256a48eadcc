package fieldpost.format.renaming;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.ScenarioKeys;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
import fieldpost.orders.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Something of a side's that has an id, in a scenario that need not be sound.
 *
 * @param trail for a company, that of its formation
 * @param company a unit's, or empty
 * @param traits what it is known by when its id has changed
 */
record Member(Term term, String key, String nameKey, Trail trail, String company, Set<String> traits) {
    private static final String ID = "id";
    private static final String COMPANY = "company";

    private Member(Term term, Trail trail, String company, Set<String> traits) {
        this(term, Names.key(term.id()), Names.key(term.name()), trail, company, traits);
    }

    /** The side itself, its formations, units, companies and batteries. */
    static List<Member> of(Manuscript file, Trail side, ScenarioKeys keys) {
        List<Member> members =
                new ArrayList<>(List.of(new Member(term(file, side, Term.Sort.SIDE), side, "", Set.of())));
        for (Trail formation : items(file, side.then("formations"))) {
            List<Member> units = items(file, formation.then("units")).stream()
                    .map(unit -> item(file, unit, Term.Sort.UNIT, keys.unit()))
                    .toList();
            String roll = units.stream().map(Member::key).sorted().collect(joining(" "));
            members.add(new Member(term(file, formation, Term.Sort.FORMATION), formation, "", Set.of(roll)));
            members.addAll(units);
            units.stream()
                    .map(Member::company)
                    .filter(company -> !company.isEmpty())
                    .distinct()
                    .forEach(company -> members.add(company(file, formation, company, keys)));
        }
        for (Key list : keys.side()) {
            if (list.kind() == Key.Kind.LIST && Key.names(list.parts()).contains(ID)) {
                items(file, side.then(list.name()))
                        .forEach(item -> members.add(item(file, item, Term.Sort.ASSET, list.parts())));
            }
        }
        return members;
    }

    Term.Sort sort() {
        return term.sort();
    }

    String id() {
        return term.id();
    }

    private static Member item(Manuscript file, Trail item, Term.Sort sort, List<Key> keys) {
        Set<String> traits = new HashSet<>();
        for (Key key : keys) {
            String value = Names.key(text(file, item.then(key.name())));
            if (!value.isEmpty()
                    && key.kind() != Key.Kind.ID
                    && key.kind() != Key.Kind.UNIT
                    && key.kind() != Key.Kind.TEXT) {
                traits.add(key.name() + "=" + value);
            }
        }
        return new Member(term(file, item, sort), item, Names.key(text(file, item.then(COMPANY))), traits);
    }

    private static Member company(Manuscript file, Trail formation, String id, ScenarioKeys keys) {
        String name = keys.formation().stream()
                .filter(key -> key.kind() == Key.Kind.COMPANY_NAMES)
                .map(key -> text(file, formation.then(key.name(), id)))
                .filter(given -> !given.isEmpty())
                .findFirst()
                .orElse("Company " + id);
        return new Member(new Term(Term.Sort.COMPANY, id, name, ""), formation, "", Set.of());
    }

    private static Term term(Manuscript file, Trail trail, Term.Sort sort) {
        String id = text(file, trail.then(ID));
        String name = text(file, trail.then("name"));
        return new Term(sort, id, name.isEmpty() ? id : name, id);
    }

    static String text(Manuscript file, Trail trail) {
        return file.at(trail).map(entry -> entry.value().strip()).orElse("");
    }

    static List<Trail> items(Manuscript file, Trail list) {
        int count = file.at(list)
                .filter(entry -> entry.shape() == Entry.Shape.LIST)
                .map(entry -> entry.children().size())
                .orElse(0);
        return IntStream.range(0, count).mapToObj(list::then).toList();
    }
}
