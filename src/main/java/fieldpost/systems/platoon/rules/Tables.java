package fieldpost.systems.platoon.rules;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.common.rules.TableNumbers;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The unit types and tables of one scenario: the defaults, with whatever the scenario replaces. */
public record Tables(
        SortedMap<String, UnitType> unitTypes,
        GroundTable ground,
        SpottingTable spotting,
        ResultColumns areaFire,
        BandedValue areaRange,
        ValuesByCover areaCover,
        BandedValue pointRange,
        ValuesByCover pointCover,
        ResultColumns morale,
        Map<OpsheetType, Map<PreparationRating, Integer>> needs,
        BandedValue shellFirepower,
        ValuesByCover airFind,
        TableNumbers<PlatoonNumber> numbers) {

    /** The keys of each table that are not single numbers. */
    private static final Map<String, List<String>> GRIDS = Map.of(
            "spotting",
                    List.of(
                            "infantry-moving",
                            "infantry-firing",
                            "infantry-dug-in",
                            "vehicle-moving",
                            "vehicle-firing"),
            "area-fire", List.of("columns", "range", "cover"),
            "point-fire", List.of("range", "cover"),
            "morale", List.of("columns"),
            "opsheet-delay", List.of("needs"),
            "artillery", List.of("firepower"),
            "air", List.of("find"));

    public static Tables read(ScenarioEntry scenario) {
        return ScenarioFaults.collecting(faults -> read(scenario, faults));
    }

    private static Tables read(ScenarioEntry scenario, ScenarioFaults faults) {
        ScenarioEntry tables = scenario.get("tables");
        TableNumbers<PlatoonNumber> numbers = TableNumbers.read(PlatoonNumber.class, tables, GRIDS, faults);
        SortedMap<String, UnitType> types = new TreeMap<>();
        faults.each(scenario.members("unit-types"), UnitType::read).forEach(type -> types.put(type.key(), type));
        return new Tables(
                types,
                GroundTable.read(scenario, faults),
                SpottingTable.read(tables.get("spotting"), faults),
                ResultColumns.read(tables.get("area-fire").get("columns"), faults),
                BandedValue.read(tables.get("area-fire").get("range"), faults),
                ValuesByCover.read(tables.get("area-fire").get("cover"), faults),
                BandedValue.read(tables.get("point-fire").get("range"), faults),
                ValuesByCover.read(tables.get("point-fire").get("cover"), faults),
                ResultColumns.read(tables.get("morale").get("columns"), faults),
                rows(tables.get("opsheet-delay").get("needs"), OpsheetType.class, Tables::byStaff, faults),
                BandedValue.read(tables.get("artillery").get("firepower"), faults),
                ValuesByCover.read(tables.get("air").get("find"), faults),
                numbers);
    }

    private static <K extends Enum<K>, V> Map<K, V> rows(
            ScenarioEntry table, Class<K> keys, Function<ScenarioEntry, V> read, ScenarioFaults faults) {
        table.allowing(Arrays.stream(keys.getEnumConstants()).map(Names::of).toList());
        Map<K, V> rows = new EnumMap<>(keys);
        for (K key : keys.getEnumConstants()) {
            faults.attempt(() -> read.apply(table.get(Names.of(key)))).ifPresent(row -> rows.put(key, row));
        }
        return rows;
    }

    private static Map<PreparationRating, Integer> byStaff(ScenarioEntry row) {
        List<Integer> needs =
                row.items().stream().map(need -> need.number(0, 99)).toList();
        if (needs.size() != PreparationRating.values().length) {
            throw row.fault("\"" + row.name() + "\" has three numbers: for a good, an average and a poor staff.");
        }
        return Map.of(
                PreparationRating.GOOD,
                needs.get(0),
                PreparationRating.AVERAGE,
                needs.get(1),
                PreparationRating.POOR,
                needs.get(2));
    }

    public Optional<UnitType> unitType(String key) {
        return Optional.ofNullable(unitTypes.get(key));
    }

    public int need(OpsheetType type, PreparationRating staff) {
        return requireNonNull(requireNonNull(needs.get(type)).get(staff));
    }

    public int get(PlatoonNumber number) {
        return numbers.get(number);
    }

    /** The room that some units take in a hex, in steps of infantry. */
    public int room(List<Unit> units) {
        int room = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            room += unit.steps()
                    * switch (unit.kind().rough()) {
                        case VEHICLE -> get(PlatoonNumber.VEHICLE_ROOM);
                        case GUN -> get(PlatoonNumber.GUN_ROOM);
                        default -> 1;
                    };
        }
        return room;
    }

    /** For one unit, among the others that are in each hex. */
    public Spacing spacing(Unit unit, Function<Hex, List<Unit>> others) {
        return spacing(List.of(unit), others);
    }

    /** The same for some that stay together. */
    public Spacing spacing(List<Unit> party, Function<Hex, List<Unit>> others) {
        return new Spacing(get(PlatoonNumber.CROWDED_ABOVE), room(party), hex -> room(others.apply(hex)));
    }

    /** A load adds nothing to a crowd. */
    public boolean isCrowd(List<Unit> units) {
        List<Unit> standing = Items.where(units, unit -> !unit.isCarried());
        return standing.size() > 1 && room(standing) > get(PlatoonNumber.CROWDED_ABOVE);
    }

    public Modifier modifier(PlatoonNumber number) {
        return new Modifier(number.rule(), get(number), number.meaning());
    }

    public Tables with(SortedMap<String, UnitType> types) {
        return new Tables(
                types,
                ground,
                spotting,
                areaFire,
                areaRange,
                areaCover,
                pointRange,
                pointCover,
                morale,
                needs,
                shellFirepower,
                airFind,
                numbers);
    }
}
