package fieldpost.server.editor.library;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sides, formations and units of a scenario that need not be sound. */
public record DraftForces(ScenarioDraft draft, ScenarioKeys keys) {
    public static final YamlPath SIDES = YamlPath.of("sides");
    public static final String COMPANY = "company";
    /** The lengths of their trails. */
    public static final int SIDE = 2;

    public static final int FORMATION = 4;
    public static final int UNIT = 6;

    public static String nameOf(ScenarioDraft draft, YamlPath path) {
        String name = draft.text(path.then("name"));
        return name.isEmpty() ? draft.text(path.then("id")) : name;
    }

    /** The stem with the lowest number that makes it new. */
    public static String freeId(String stem, Collection<String> taken) {
        Set<String> keys = taken.stream().map(Names::key).collect(Collectors.toSet());
        int number = 1;
        while (keys.contains(Names.key(stem + number))) {
            number++;
        }
        return stem + number;
    }

    public List<YamlPath> sides() {
        return draft.items(SIDES);
    }

    public List<YamlPath> formations(YamlPath side) {
        return draft.items(side.then("formations"));
    }

    /** Each side, and then its formations. */
    public List<YamlPath> seats() {
        return sides().stream()
                .flatMap(side -> Stream.concat(Stream.of(side), formations(side).stream()))
                .toList();
    }

    public List<YamlPath> units(YamlPath formation) {
        return draft.items(formation.then("units"));
    }

    public List<YamlPath> unitsOfSide(YamlPath side) {
        return formations(side).stream()
                .flatMap(formation -> units(formation).stream())
                .toList();
    }

    public List<YamlPath> unitsOfCompany(YamlPath formation, String company) {
        return units(formation).stream()
                .filter(unit -> companyOf(unit).equals(Names.key(company)))
                .toList();
    }

    public String text(YamlPath owner, String key) {
        return draft.text(owner.then(key));
    }

    public String companyOf(YamlPath unit) {
        return Names.key(text(unit, COMPANY));
    }

    public boolean hasCompanies() {
        return ScenarioKey.names(keys.unit()).contains(COMPANY);
    }

    public Optional<ScenarioKey> unitKey(ScenarioKey.Kind kind) {
        return keys.unit().stream().filter(key -> key.kind() == kind).findFirst();
    }

    public String unitValue(YamlPath unit, ScenarioKey.Kind kind) {
        return unitKey(kind).map(key -> text(unit, key.name())).orElse("");
    }

    /** Where a company's name stands, if the system has names for them. */
    public Optional<YamlPath> companyNames(YamlPath formation) {
        return keys.formation().stream()
                .filter(key -> key.kind() == ScenarioKey.Kind.COMPANY_NAMES)
                .findFirst()
                .map(key -> formation.then(key.name()));
    }

    /** A unit has no need of a hex if its formation has an area. */
    public boolean needsHex(YamlPath unit) {
        return unitValue(unit, ScenarioKey.Kind.HEX).isEmpty()
                && keys.formation().stream()
                        .noneMatch(key -> key.kind() == ScenarioKey.Kind.AREA
                                && draft.at(unit.upTo(FORMATION).then(key.name()))
                                        .isPresent());
    }
}
