package fieldpost.web.editor;

import fieldpost.engine.Key;
import fieldpost.engine.ScenarioKeys;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.orders.Names;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sides, formations and units of a scenario that need not be sound. */
record Forces(Manuscript manuscript, ScenarioKeys keys) {
    static final Trail SIDES = Trail.of("sides");
    static final String COMPANY = "company";
    /** The lengths of their trails. */
    static final int SIDE = 2;

    static final int FORMATION = 4;
    static final int UNIT = 6;

    static String nameOf(Manuscript manuscript, Trail trail) {
        String name = Leniently.text(manuscript, trail.then("name"));
        return name.isEmpty() ? Leniently.text(manuscript, trail.then("id")) : name;
    }

    /** The stem with the lowest number that makes it new. */
    static String freeId(String stem, Collection<String> taken) {
        Set<String> keys = taken.stream().map(Names::key).collect(Collectors.toSet());
        int number = 1;
        while (keys.contains(Names.key(stem + number))) {
            number++;
        }
        return stem + number;
    }

    List<Trail> sides() {
        return Leniently.items(manuscript, SIDES);
    }

    List<Trail> formations(Trail side) {
        return Leniently.items(manuscript, side.then("formations"));
    }

    /** Each side, and then its formations. */
    List<Trail> seats() {
        return sides().stream()
                .flatMap(side -> Stream.concat(Stream.of(side), formations(side).stream()))
                .toList();
    }

    List<Trail> units(Trail formation) {
        return Leniently.items(manuscript, formation.then("units"));
    }

    List<Trail> unitsOfSide(Trail side) {
        return formations(side).stream()
                .flatMap(formation -> units(formation).stream())
                .toList();
    }

    List<Trail> unitsOfCompany(Trail formation, String company) {
        return units(formation).stream()
                .filter(unit -> companyOf(unit).equals(Names.key(company)))
                .toList();
    }

    String text(Trail owner, String key) {
        return Leniently.text(manuscript, owner.then(key));
    }

    String companyOf(Trail unit) {
        return Names.key(text(unit, COMPANY));
    }

    boolean hasCompanies() {
        return Key.names(keys.unit()).contains(COMPANY);
    }

    Optional<Key> unitKey(Key.Kind kind) {
        return keys.unit().stream().filter(key -> key.kind() == kind).findFirst();
    }

    String unitValue(Trail unit, Key.Kind kind) {
        return unitKey(kind).map(key -> text(unit, key.name())).orElse("");
    }

    /** Where a company's name stands, if the system has names for them. */
    Optional<Trail> companyNames(Trail formation) {
        return keys.formation().stream()
                .filter(key -> key.kind() == Key.Kind.COMPANY_NAMES)
                .findFirst()
                .map(key -> formation.then(key.name()));
    }

    /** A unit has no need of a hex if its formation has an area. */
    boolean needsHex(Trail unit) {
        return unitValue(unit, Key.Kind.HEX).isEmpty()
                && keys.formation().stream()
                        .noneMatch(key -> key.kind() == Key.Kind.AREA
                                && manuscript
                                        .at(unit.upTo(FORMATION).then(key.name()))
                                        .isPresent());
    }
}
