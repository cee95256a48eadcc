package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingDouble;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.systems.platoon.rules.MarchDistances;
import fieldpost.systems.platoon.rules.Mobility;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.UnitType;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the map: how long the ways are, where they lead, and where troops can wait unseen. */
record Ground(Briefing briefing) {

    /** Troops form up between so many hexes from a goal: out of rifle range, and a move or two from it. */
    private static final int NEAREST_ASSEMBLY = 6;

    private static final int FARTHEST_ASSEMBLY = 9;

    /** Spacing, waiting for comrades and covered ways make a march so much slower than the ground alone. */
    private static final double FRICTION = 1.2;

    /** Weapons are of use before they have come the whole way. */
    private static final double WEAPONS_SHARE = 0.7;

    private static final int BEHIND = 2;

    /** In turns: a place that is picked now is in use so long. */
    static final int SOON = 3;

    private Theatre theatre() {
        return briefing.theatre();
    }

    /** How many turns will pass until a unit can be in an area, on foot or by its carrier; infinite if it never can. */
    double turnsTo(Area area, Unit unit, Carriers carriers) {
        double alone = turnsTo(area, unit);
        return carriers.of(unit)
                .filter(any -> Double.isFinite(alone))
                .map(carrier -> Math.min(alone, turnsAboard(area, unit, carrier)))
                .orElse(alone);
    }

    /** It loads, rides to where it must get down, and walks the rest. */
    private double turnsAboard(Area area, Unit unit, Unit carrier) {
        int within = theatre().number(PlatoonNumber.DISMOUNT_WITHIN);
        MarchDistances.Field driving = theatre().distances().to(around(area, within), carrier.type());
        List<Hex> way = driving.wayFrom(carrier.hex());
        double moves = driving.movesFrom(carrier.hex())
                + theatre().distances().to(area, unit.type()).movesFrom(way.get(way.size() - 1));
        return turnsToArrive(unit) + (unit.isCarried() ? 0 : 0.5) + FRICTION * moves;
    }

    private int turnsToArrive(Unit unit) {
        return unit.isDue() ? Math.max(0, unit.arrives() - briefing.now()) : 0;
    }

    private double turnsTo(Area area, Unit unit) {
        double moves = theatre().distances().to(area, unit.type()).movesFrom(unit.hex());
        double setOff = moves > 0 && unit.mode() != UnitMode.MOVE ? 0.5 : 0;
        double share = unit.kind().isSupportWeapon() ? WEAPONS_SHARE : 1;
        return turnsToArrive(unit) + setOff + FRICTION * share * moves;
    }

    List<Hex> approach(Area area, Unit unit) {
        return theatre().distances().to(area, unit.type()).wayFrom(unit.hex());
    }

    /** A place in which all of some units can form up for a goal: on their way to it, in cover and out of its sight. */
    Hex assembly(Goal goal, List<Unit> units, Area allowed) {
        List<Unit> kinds = oneOfEachType(units);
        List<Hex> gates = units.stream().map(unit -> gate(goal, unit)).toList();
        Hex usual = Area.of(gates).centre();
        Hex from = Area.of(units.stream().map(Unit::hex).toList()).centre();
        List<Hex> watchers = Stream.concat(
                        Stream.of(goal.area().nearestTo(usual), goal.area().centre()),
                        briefing.hq().intelligence().hexesNearest(usual, 3).stream())
                .toList();
        LineOfSight sight = theatre()
                .daylight()
                .limitedTo(theatre().seenWithin(briefing.now(), briefing.now() + SOON, turn -> false));
        return briefing.grid().within(usual, FARTHEST_ASSEMBLY - 2).stream()
                .filter(hex -> allowed.contains(hex)
                        && goal.area().distanceTo(hex) >= NEAREST_ASSEMBLY
                        && goal.area().distanceTo(hex) <= FARTHEST_ASSEMBLY
                        && !isBeyond(goal, hex, from)
                        && !theatre().isWading(hex)
                        && kinds.stream().allMatch(unit -> canReach(goal, unit, hex)))
                .max(comparingDouble(hex -> theatre().cover(hex).shelter()
                        - watchers.stream()
                                .mapToDouble(watcher -> exposure(hex, watcher, sight))
                                .sum()
                        - 2
                                * kinds.stream()
                                        .mapToDouble(unit -> moves(goal, unit, hex))
                                        .average()
                                        .orElse(0)
                        - 0.5 * hex.distanceTo(usual)
                        + briefing.whim("assembly", hex)))
                .orElse(allowed.isEmpty() ? usual : allowed.nearestTo(usual));
    }

    /** Whether a hex lies on the far side of a goal, both from some troops and from their base. */
    private boolean isBeyond(Goal goal, Hex hex, Hex troops) {
        Hex centre = goal.area().centre();
        return Stream.of(troops, briefing.hq().side().base())
                .allMatch(from -> hex.distanceTo(from) >= centre.distanceTo(from));
    }

    /** Where a unit's way comes near to a goal; or, if it is nearer already, where its way back leaves it. */
    private Hex gate(Goal goal, Unit unit) {
        List<Hex> way = goal.area().distanceTo(unit.hex()) > NEAREST_ASSEMBLY
                ? approach(goal.area(), unit)
                : approach(Area.of(briefing.hq().side().base()), unit);
        return way.stream()
                .min(comparingInt(hex -> Math.abs(goal.area().distanceTo(hex) - NEAREST_ASSEMBLY)))
                .orElseThrow();
    }

    private boolean canReach(Goal goal, Unit unit, Hex hex) {
        return theatre().canStand(unit.type(), hex) && Double.isFinite(moves(goal, unit, hex));
    }

    private double moves(Goal goal, Unit unit, Hex from) {
        return theatre().distances().to(goal.area(), unit.type()).movesFrom(from);
    }

    private static double exposure(Hex hex, Hex watcher, LineOfSight sight) {
        return (sight.isClear(watcher, hex) ? 1.5 : 0) + Math.max(0, 4 - watcher.distanceTo(hex));
    }

    /** Trucks stop short of where the troops go. */
    private static List<Unit> oneOfEachType(List<Unit> units) {
        Set<UnitType> seen = new HashSet<>();
        return units.stream()
                .filter(unit -> !unit.type().isTruck() && seen.add(unit.type()))
                .toList();
    }

    /** The rectangle that holds some hexes with a margin, as far as it is on the map. */
    Area around(Area hexes, int margin) {
        IntSummaryStatistics columns = hexes.stream().mapToInt(Hex::column).summaryStatistics();
        IntSummaryStatistics rows = hexes.stream().mapToInt(Hex::row).summaryStatistics();
        return Area.rectangle(
                        new Hex(Math.max(1, columns.getMin() - margin), Math.max(1, rows.getMin() - margin)),
                        new Hex(
                                Math.min(briefing.grid().breadth(), columns.getMax() + margin),
                                Math.min(briefing.grid().depth(), rows.getMax() + margin)))
                .sharedWith(briefing.hq().map().whole());
    }

    /** A bridge or a gap near a goal through which the enemy's infantry must come to it, if there is one. */
    Optional<Hex> defileBefore(Goal goal) {
        Hex enemy = briefing.hq().side().front();
        return briefing.troops().stream()
                .map(Unit::type)
                .filter(type -> type.moves() == Mobility.FOOT)
                .limit(1)
                .flatMap(type ->
                        defiles(theatre().distances().to(goal.area(), type).wayFrom(enemy), type))
                .filter(hex -> !goal.area().contains(hex) && goal.area().distanceTo(hex) <= NEAREST_ASSEMBLY)
                .reduce((farther, nearer) -> nearer);
    }

    /** The hexes of a way that are narrow, or from which it passes a hexside by a bridge or a gap. */
    private Stream<Hex> defiles(List<Hex> way, UnitType type) {
        return IntStream.range(0, way.size() - 1)
                .filter(i -> isNarrow(way.get(i), type)
                        || theatre()
                                .tables()
                                .ground()
                                .isGate(theatre().map(), type.moves(), way.get(i), way.get(i + 1)))
                .mapToObj(way::get);
    }

    /** Whether barred ground lies on two sides of a hex. */
    boolean isNarrow(Hex hex, UnitType type) {
        List<Hex> barred = briefing.grid().within(hex, 1).stream()
                .filter(side -> !theatre().canStand(type, side))
                .toList();
        return barred.stream().anyMatch(one -> barred.stream().anyMatch(other -> hex.liesBetween(one, other)));
    }

    /** Cover behind a goal, from which a reserve can be in it within a move. */
    Optional<Hex> behind(Goal goal, List<Unit> units, Area zone) {
        Hex enemy = briefing.hq().side().front();
        List<Unit> kinds = oneOfEachType(units);
        return zone.stream()
                .filter(hex -> goal.area().distanceTo(hex) == BEHIND
                        && !theatre().isWading(hex)
                        && kinds.stream().allMatch(unit -> canReach(goal, unit, hex) && moves(goal, unit, hex) <= 1))
                .max(comparingDouble(hex -> theatre().cover(hex).shelter() + 0.5 * hex.distanceTo(enemy)));
    }
}
