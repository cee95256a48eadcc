package fieldpost.systems.platoon.rules;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.Entry;
import fieldpost.map.Terrain;
import fieldpost.orders.Names;
import fieldpost.rulebook.Modifier;
import fieldpost.systems.platoon.rules.orders.OpsheetType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The unit types and tables of one scenario: the defaults, with whatever the scenario replaces. */
public record Tables(
        SortedMap<String, UnitType> unitTypes,
        Map<Terrain, Going> terrain,
        SpottingTable spotting,
        Columns areaFire,
        Bands areaRange,
        ByCover areaCover,
        Bands pointRange,
        ByCover pointCover,
        Columns morale,
        Map<OpsheetType, Map<Preparation, Integer>> needs,
        Bands shellFirepower,
        ByCover airFind,
        Map<Figure, Integer> figures) {

    /** The keys of each table that are not single figures. */
    private static final Map<String, List<String>> GRIDS = Map.of(
            "movement", List.of("terrain"),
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

    public static Tables read(Entry scenario) {
        Entry tables = scenario.get("tables");
        refuseUnknownKeys(tables);
        SortedMap<String, UnitType> types = new TreeMap<>();
        scenario.members("unit-types").stream().map(UnitType::read).forEach(type -> types.put(type.key(), type));
        Map<Figure, Integer> figures = new EnumMap<>(Figure.class);
        for (Figure figure : Figure.values()) {
            figures.put(figure, tables.get(figure.rule()).get(figure.key()).number(figure.least(), 999));
        }
        return new Tables(
                types,
                rows(tables.get("movement").get("terrain"), Terrain.class, Going::read),
                SpottingTable.read(tables.get("spotting")),
                Columns.read(tables.get("area-fire").get("columns")),
                Bands.read(tables.get("area-fire").get("range")),
                ByCover.read(tables.get("area-fire").get("cover")),
                Bands.read(tables.get("point-fire").get("range")),
                ByCover.read(tables.get("point-fire").get("cover")),
                Columns.read(tables.get("morale").get("columns")),
                rows(tables.get("opsheet-delay").get("needs"), OpsheetType.class, Tables::byStaff),
                Bands.read(tables.get("artillery").get("firepower")),
                ByCover.read(tables.get("air").get("find")),
                figures);
    }

    private static void refuseUnknownKeys(Entry tables) {
        Map<String, List<String>> known = new HashMap<>();
        GRIDS.forEach((table, keys) -> known.put(table, new ArrayList<>(keys)));
        for (Figure figure : Figure.values()) {
            known.computeIfAbsent(figure.rule(), table -> new ArrayList<>()).add(figure.key());
        }
        tables.allowing(known.keySet())
                .members()
                .forEach(table -> table.allowing(known.getOrDefault(Names.key(table.name()), List.of())));
    }

    private static <K extends Enum<K>, V> Map<K, V> rows(Entry table, Class<K> keys, Function<Entry, V> read) {
        table.allowing(Arrays.stream(keys.getEnumConstants()).map(Names::of).toList());
        Map<K, V> rows = new EnumMap<>(keys);
        for (K key : keys.getEnumConstants()) {
            rows.put(key, read.apply(table.get(Names.of(key))));
        }
        return rows;
    }

    private static Map<Preparation, Integer> byStaff(Entry row) {
        List<Integer> needs =
                row.items().stream().map(need -> need.number(0, 99)).toList();
        if (needs.size() != Preparation.values().length) {
            throw row.fault("\"" + row.name() + "\" has three numbers: for a good, an average and a poor staff.");
        }
        return Map.of(
                Preparation.GOOD, needs.get(0), Preparation.AVERAGE, needs.get(1), Preparation.POOR, needs.get(2));
    }

    public Optional<UnitType> unitType(String key) {
        return Optional.ofNullable(unitTypes.get(key));
    }

    Going going(Terrain ground) {
        return requireNonNull(terrain.get(ground));
    }

    public int need(OpsheetType type, Preparation staff) {
        return requireNonNull(requireNonNull(needs.get(type)).get(staff));
    }

    public int get(Figure figure) {
        return requireNonNull(figures.get(figure));
    }

    public Modifier modifier(Figure figure) {
        return new Modifier(figure.rule(), get(figure), figure.meaning());
    }

    public Tables with(SortedMap<String, UnitType> types) {
        return new Tables(
                types,
                terrain,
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
                figures);
    }
}
