package fieldpost.systems.platoon.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.RuleTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tables as the rules page shows them. */
public final class PrintedTables {
    private static final List<String> COVERS = List.of("billiard", "open", "partly protective", "protective");

    private PrintedTables() {}

    public static List<RuleTable> of(Theatre theatre) {
        Tables tables = theatre.tables();
        SpottingTable spotting = tables.spotting();
        List<RuleTable> printed = new ArrayList<>(List.of(
                terrain(theatre),
                unitTypes(tables, theatre.movement()),
                new RuleTable(
                        "spotting",
                        "Spotted within this many hexes",
                        headed("target", COVERS),
                        List.of(
                                byCover("infantry, move mode", spotting.infantryMoving()),
                                byCover("infantry, fire mode", spotting.infantryFiring()),
                                byCover("infantry, dug in", spotting.infantryDugIn()),
                                byCover("vehicle, move mode", spotting.vehicleMoving()),
                                byCover("vehicle, fire mode or dug in", spotting.vehicleFiring()))),
                columns("area-fire", tables.areaFire(), "firepower", "morale check", "1 step", "2 steps", "3 steps"),
                bands("area-fire", "Shift for range", "from hexes", "columns", tables.areaRange()),
                new RuleTable(
                        "area-fire",
                        "Shift for cover",
                        headed("", COVERS),
                        List.of(byCover("columns", tables.areaCover()))),
                bands("point-fire", "Modifier for range", "from hexes", "modifier", tables.pointRange()),
                new RuleTable(
                        "point-fire",
                        "Modifier for cover",
                        headed("", COVERS),
                        List.of(byCover("modifier", tables.pointCover()))),
                columns("morale", tables.morale(), "column", "suppressed", "routed", "paralysed", "surrendered"),
                needs(tables),
                CombatPoints.table(),
                bands("artillery", "Firepower of a battery", "from calibre", "firepower", tables.shellFirepower()),
                new RuleTable(
                        "air",
                        "Finding the target",
                        headed("", COVERS),
                        List.of(byCover("least roll of one die", tables.airFind())))));
        Arrays.stream(PlatoonNumber.values())
                .collect(groupingBy(PlatoonNumber::rule, LinkedHashMap::new, toList()))
                .forEach((rule, figures) -> printed.add(new RuleTable(
                        rule,
                        "Figures",
                        List.of("what", "value"),
                        figures.stream()
                                .map(figure -> row(figure.meaning(), tables.get(figure)))
                                .toList())));
        return printed;
    }

    private static RuleTable terrain(Theatre theatre) {
        if (!(theatre.movement() instanceof MovementPoints points)) {
            return new RuleTable(
                    "movement",
                    "Terrain",
                    List.of("terrain", "cover"),
                    Arrays.stream(Terrain.values())
                            .map(terrain -> row(
                                    Names.of(terrain),
                                    Names.of(theatre.tables().going(terrain).cover())
                                            .replace('-', ' ')))
                            .toList());
        }
        List<List<String>> rows = new ArrayList<>();
        for (Terrain terrain : Terrain.values()) {
            List<String> costs = Arrays.stream(Mobility.values())
                    .map(mobility -> points.terrainCost(terrain, mobility))
                    .map(cost -> cost == TerrainRow.ROAD_ONLY ? "road only" : cost.toString())
                    .toList();
            rows.add(headed(
                    Names.of(terrain),
                    headed(Names.of(theatre.tables().going(terrain).cover()).replace('-', ' '), costs)));
        }
        return new RuleTable(
                "movement",
                "Terrain",
                List.of("terrain", "cover", "MP foot", "MP tracked", "MP wheeled", "MP horse"),
                rows);
    }

    private static RuleTable unitTypes(Tables tables, Movement movement) {
        return new RuleTable(
                "movement",
                "Unit types",
                List.of(
                        "type",
                        "kind",
                        "target",
                        "steps",
                        "firepower",
                        "gun",
                        "range",
                        "armour",
                        "morale",
                        movement instanceof GridMovement ? "hexes" : "MP"),
                tables.unitTypes().values().stream()
                        .map(type -> row(
                                type.key(),
                                type.kind().key(),
                                type.target(),
                                type.steps(),
                                type.firepower(),
                                orDash(type.gun()),
                                orDash(type.range()),
                                orDash(type.armour()),
                                orDash(type.morale()),
                                movement.allowance(type) / 2 + " " + Names.of(type.moves())))
                        .toList());
    }

    private static RuleTable needs(Tables tables) {
        return new RuleTable(
                "opsheet-delay",
                "What weight and die must reach",
                List.of("type", "good staff", "average staff", "poor staff"),
                Arrays.stream(OpsheetType.values())
                        .map(type -> headed(
                                type.words(),
                                Arrays.stream(PreparationRating.values())
                                        .map(staff -> Integer.toString(tables.need(type, staff)))
                                        .toList()))
                        .toList());
    }

    private static RuleTable columns(String rule, ResultColumns table, String... header) {
        return new RuleTable(
                rule,
                "Least roll, 11 to 66",
                List.of(header),
                table.columns().stream()
                        .map(column -> headed(
                                Integer.toString(column.from()),
                                IntStream.range(0, header.length - 1)
                                        .mapToObj(i -> i < column.leastRolls().size()
                                                ? column.leastRolls().get(i).toString()
                                                : "–")
                                        .toList()))
                        .toList());
    }

    private static RuleTable bands(String rule, String title, String measure, String value, BandedValue bands) {
        return new RuleTable(
                rule,
                title,
                List.of(measure, value),
                bands.bands().stream()
                        .map(band -> row(band.from(), band.value()))
                        .toList());
    }

    private static List<String> byCover(String heading, ByCover numbers) {
        return headed(
                heading,
                Arrays.stream(Cover.values())
                        .map(numbers::in)
                        .map(number -> number == ByCover.ANY ? "any" : number.toString())
                        .toList());
    }

    private static String orDash(int number) {
        return number == 0 ? "–" : Integer.toString(number);
    }

    private static List<String> row(Object... cells) {
        return Arrays.stream(cells).map(Object::toString).toList();
    }

    private static List<String> headed(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
