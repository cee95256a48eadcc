package fieldpost.systems.platoon.rules;

import static fieldpost.systems.common.rules.TablePrinter.row;
import static fieldpost.systems.common.rules.TablePrinter.table;

import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleTable;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.TablePrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tables as the rules page shows them. */
public final class PrintedTables {
    private static final List<String> COVERS = List.of("billiard", "open", "partly protective", "protective");
    private static final List<String> COSTS = List.of("MP foot", "MP tracked", "MP wheeled", "MP horse");
    private static final List<String> OF_UNIT_TYPE =
            List.of("type", "kind", "target", "steps", "firepower", "gun", "range", "armour", "morale", "carries");

    private PrintedTables() {}

    public static List<RuleTable> of(Theatre theatre) {
        Tables tables = theatre.tables();
        List<RuleTable> printed = new ArrayList<>(List.of(
                terrain(tables, theatre.movement()),
                hexsides(tables.ground()),
                unitTypes(tables, theatre.movement()),
                spotting(tables.spotting()),
                columns(
                        BaseRule.AREA_FIRE,
                        tables.areaFire(),
                        "firepower",
                        "morale check",
                        "1 step",
                        "2 steps",
                        "3 steps"),
                bands(table(BaseRule.AREA_FIRE, "Shift for range", "from hexes", "columns"), tables.areaRange()),
                cover(BaseRule.AREA_FIRE, "Shift for cover", "columns", tables.areaCover()),
                bands(table(BaseRule.POINT_FIRE, "Modifier for range", "from hexes", "modifier"), tables.pointRange()),
                cover(BaseRule.POINT_FIRE, "Modifier for cover", "modifier", tables.pointCover()),
                columns(BaseRule.MORALE, tables.morale(), "column", "suppressed", "routed", "paralysed", "surrendered"),
                needs(tables),
                CombatPoints.table(),
                bands(
                        table(BaseRule.ARTILLERY, "Firepower of a battery", "from calibre", "firepower"),
                        tables.shellFirepower()),
                cover(BaseRule.AIR, "Finding the target", "least roll of one die", tables.airFind())));
        if (!theatre.exits().isEmpty()) {
            printed.add(table(BaseRule.VICTORY, "Exits of this battle", "side", "hexes", "points a step")
                    .rows(
                            theatre.exits(),
                            exit -> row(
                                    Words.verbatim(exit.sideName()),
                                    theatre.grid().label(exit.hexes()),
                                    exit.points())));
        }
        printed.addAll(tables.numbers()
                .printed(
                        rule -> table(rule, "Figures", "what", "value"),
                        number -> row(number.meaning(), tables.get(number))));
        return printed;
    }

    private static RuleTable terrain(Tables tables, Movement movement) {
        GroundTable ground = tables.ground();
        boolean showsCosts = movement instanceof MovementPoints
                || ground.kinds().terrain().stream()
                        .anyMatch(kind -> kind.traits().isEmpty());
        return table(
                        BaseRule.MOVEMENT,
                        "Terrain",
                        "terrain",
                        "cover",
                        "height",
                        showsCosts ? COSTS : List.of(),
                        "counts as")
                .rows(
                        ground.kinds().terrain(),
                        kind -> row(
                                kind.key(),
                                words(ground.of(kind).cover()),
                                orDash(kind.stands()),
                                showsCosts ? costs(mobility -> toEnter(kind, mobility, tables, movement)) : List.of(),
                                Names.list(kind.traits(), Names::term, "and")));
    }

    private static String toEnter(Terrain kind, Mobility mobility, Tables tables, Movement movement) {
        if (movement instanceof MovementPoints points) {
            return words(points.terrainCost(kind, mobility), "");
        }
        return kind.traits().isEmpty() ? words(tables.ground().of(kind).cost(mobility), "") : "–";
    }

    private static RuleTable hexsides(GroundTable ground) {
        return table(BaseRule.HEXSIDES, "Hexsides", "hexside", "cover", "height", COSTS)
                .rows(
                        ground.kinds().hexsides(),
                        kind -> row(
                                kind.key(),
                                ground.of(kind).cover().shelter() > 0
                                        ? words(ground.of(kind).cover())
                                        : "–",
                                orDash(kind.stands()),
                                costs(mobility -> words(ground.of(kind).cost(mobility), "+"))));
    }

    private static List<String> costs(Function<Mobility, String> cost) {
        return Stream.of(Mobility.values()).map(cost).toList();
    }

    private static String words(int cost, String sign) {
        return switch (cost) {
            case Going.ROAD_ONLY -> "road only";
            case Going.CLOSED -> "closed";
            default -> sign + cost;
        };
    }

    private static String words(Cover cover) {
        return Names.of(cover).replace('-', ' ');
    }

    private static RuleTable unitTypes(Tables tables, Movement movement) {
        return table(BaseRule.MOVEMENT, "Unit types", OF_UNIT_TYPE, movement instanceof GridMovement ? "hexes" : "MP")
                .rows(
                        tables.unitTypes().values(),
                        type -> row(
                                type.key(),
                                type.kind().key(),
                                Words.verbatim(type.target().name()),
                                type.steps(),
                                type.firepower(),
                                orDash(type.gun()),
                                orDash(type.range()),
                                orDash(type.armour()),
                                orDash(type.morale()),
                                orDash(type.carries()),
                                Words.of(Paragraph.of(
                                        Words.verbatim(Integer.toString(movement.allowance(type) / 2)),
                                        Names.term(type.moves())))));
    }

    private static RuleTable spotting(SpottingTable spotting) {
        return table(HouseRule.SPOTTING, "Spotted within this many hexes", "target", COVERS)
                .rows(List.of(
                        byCover("infantry, move mode", spotting.infantryMoving()),
                        byCover("infantry, fire mode", spotting.infantryFiring()),
                        byCover("infantry, dug in", spotting.infantryDugIn()),
                        byCover("vehicle, move mode", spotting.vehicleMoving()),
                        byCover("vehicle, fire mode or dug in", spotting.vehicleFiring())));
    }

    private static RuleTable needs(Tables tables) {
        List<PreparationRating> staffs = List.of(PreparationRating.values());
        return table(
                        BaseRule.OPSHEET_DELAY,
                        "What weight and die must reach",
                        "type",
                        "good staff",
                        "average staff",
                        "poor staff")
                .rows(
                        List.of(OpsheetType.values()),
                        type -> row(
                                type.words(),
                                staffs.stream()
                                        .map(staff -> tables.need(type, staff))
                                        .toList()));
    }

    private static RuleTable columns(Rule rule, ResultColumns results, String... header) {
        return table(rule, "Least roll, 11 to 66", List.of(header)).rows(results.columns(), column -> {
            List<Object> cells = row(column.from(), column.leastRolls(), Collections.nCopies(header.length, "–"));
            return cells.subList(0, header.length);
        });
    }

    private static RuleTable bands(TablePrinter table, BandedValue bands) {
        return table.rows(bands.bands(), band -> row(band.from(), band.value()));
    }

    private static RuleTable cover(Rule rule, String title, String what, ValuesByCover numbers) {
        return table(rule, title, "", COVERS).rows(List.of(byCover(what, numbers)));
    }

    private static List<Object> byCover(String heading, ValuesByCover numbers) {
        return row(
                heading,
                Stream.of(Cover.values())
                        .map(numbers::in)
                        .map(number -> number == ValuesByCover.ANY ? "any" : number.toString())
                        .toList());
    }

    private static String orDash(int number) {
        return number == 0 ? "–" : Integer.toString(number);
    }
}
