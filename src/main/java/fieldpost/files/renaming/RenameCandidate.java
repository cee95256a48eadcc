package fieldpost.files.renaming;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Something of a side's that has an id, in a scenario that need not be sound.
 *
 * @param path for a company, that of its formation
 * @param company a unit's, or empty
 * @param traits what it is known by when its id has changed
 */
record RenameCandidate(
        VocabularyTerm term, String key, String nameKey, YamlPath path, String company, Set<String> traits) {
    private static final String ID = "id";
    private static final String COMPANY = "company";

    private RenameCandidate(VocabularyTerm term, YamlPath path, String company, Set<String> traits) {
        this(term, Names.key(term.id()), Names.key(term.name()), path, company, traits);
    }

    /** The side itself, its formations, units, companies and batteries. */
    static List<RenameCandidate> of(ScenarioDraft file, YamlPath side, ScenarioKeys keys) {
        List<RenameCandidate> members = new ArrayList<>(
                List.of(new RenameCandidate(term(file, side, VocabularyTerm.Sort.SIDE), side, "", Set.of())));
        for (YamlPath formation : file.items(side.then("formations"))) {
            List<RenameCandidate> units = file.items(formation.then("units")).stream()
                    .map(unit -> item(file, unit, VocabularyTerm.Sort.UNIT, keys.unit()))
                    .toList();
            String roll = units.stream().map(RenameCandidate::key).sorted().collect(joining(" "));
            members.add(new RenameCandidate(
                    term(file, formation, VocabularyTerm.Sort.FORMATION), formation, "", Set.of(roll)));
            members.addAll(units);
            units.stream()
                    .map(RenameCandidate::company)
                    .filter(company -> !company.isEmpty())
                    .distinct()
                    .forEach(company -> members.add(company(file, formation, company, keys)));
        }
        for (ScenarioKey list : keys.side()) {
            if (list.kind() == ScenarioKey.Kind.LIST
                    && ScenarioKey.names(list.parts()).contains(ID)) {
                file.items(side.then(list.name()))
                        .forEach(item -> members.add(item(file, item, VocabularyTerm.Sort.ASSET, list.parts())));
            }
        }
        return members;
    }

    VocabularyTerm.Sort sort() {
        return term.sort();
    }

    String id() {
        return term.id();
    }

    private static RenameCandidate item(
            ScenarioDraft file, YamlPath item, VocabularyTerm.Sort sort, List<ScenarioKey> keys) {
        Set<String> traits = new HashSet<>();
        for (ScenarioKey key : keys) {
            String value = Names.key(file.text(item.then(key.name())));
            if (!value.isEmpty()
                    && key.kind() != ScenarioKey.Kind.ID
                    && key.kind() != ScenarioKey.Kind.UNIT
                    && key.kind() != ScenarioKey.Kind.TEXT) {
                traits.add(key.name() + "=" + value);
            }
        }
        return new RenameCandidate(term(file, item, sort), item, Names.key(file.text(item.then(COMPANY))), traits);
    }

    private static RenameCandidate company(ScenarioDraft file, YamlPath formation, String id, ScenarioKeys keys) {
        String name = keys.formation().stream()
                .filter(key -> key.kind() == ScenarioKey.Kind.COMPANY_NAMES)
                .map(key -> file.text(formation.then(key.name(), id)))
                .filter(given -> !given.isEmpty())
                .findFirst()
                .orElse("Company " + id);
        return new RenameCandidate(
                new VocabularyTerm(VocabularyTerm.Sort.COMPANY, id, name, ""), formation, "", Set.of());
    }

    private static VocabularyTerm term(ScenarioDraft file, YamlPath path, VocabularyTerm.Sort sort) {
        String id = file.text(path.then(ID));
        String name = file.text(path.then("name"));
        return new VocabularyTerm(sort, id, name.isEmpty() ? id : name, id);
    }
}
