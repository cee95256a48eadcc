package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Warns of a point on the way that units cannot reach. {@link ReachCheck} sees to objectives. */
record WaypointCheck(Headquarters hq, SentOpsheet sent) {

    void check() {
        Opsheet sheet = sent.sheet();
        Area zone = sent.ground(hq);
        for (Clause clause : sheet.clauses()) {
            if (clause instanceof Clause.Route route) {
                check(
                        clause,
                        route.waypoints(),
                        zone,
                        unit -> sheet.all(Clause.Task.class).stream().noneMatch(task -> isAmong(task.who(), unit)));
            } else if (clause instanceof Clause.Alternate alternate) {
                check(clause, alternate.waypoints(), zone, this::mayTakeAlternate);
            } else if (clause instanceof Clause.Task task) {
                check(clause, task, zone);
            } else if (clause instanceof Clause.Trigger trigger) {
                trigger.task().ifPresent(task -> check(clause, task, zone));
            } else if (clause instanceof Clause.Reserve reserve) {
                check(clause, at(reserve.hex()), zone, unit -> isAmong(reserve.who(), unit));
            } else if (clause instanceof Clause.Preliminary preliminary) {
                check(clause, at(preliminary.hex()), zone, unit -> true);
            } else if (clause instanceof Clause.Failure failure) {
                check(clause, failure.waypoints(), hq.map().whole(), unit -> true);
            }
        }
    }

    private List<Waypoint> at(Hex hex) {
        return List.of(Waypoint.at(hex, hq.map()));
    }

    private static boolean isAmong(List<String> who, Unit unit) {
        return who.stream().anyMatch(name -> Plan.concerns(name, unit));
    }

    private boolean mayTakeAlternate(Unit unit) {
        return sent.sheet().triggers().stream()
                .anyMatch(trigger ->
                        trigger.action() instanceof Action.TakeAlternate && Plan.concerns(trigger.company(), unit));
    }

    private void check(Clause clause, Clause.Task task, Area zone) {
        check(clause, task.route(), zone, unit -> isAmong(task.who(), unit));
    }

    private void check(Clause clause, List<Waypoint> way, Area ground, Predicate<Unit> follows) {
        List<Unit> units = sent.units(hq).stream()
                .filter(follows.and(unit -> unit.isOnMap() || unit.isPromised()))
                .toList();
        for (int leg = 0; leg < way.size(); leg++) {
            // Those who fall back need only meet at the rally point, each by the way that suits it.
            boolean isForAll = !(clause instanceof Clause.Failure) || leg == way.size() - 1;
            Waypoint point = way.get(leg);
            if (isForAll || units.stream().allMatch(unit -> new UnitReach(hq, unit).isBarredByGround(point.area()))) {
                check(clause, point, ground, units);
            }
        }
    }

    /** Tanks that pass beside the wood through which their infantry goes have done as they were told. */
    private void check(Clause clause, Waypoint point, Area ground, List<Unit> units) {
        Map<Unit, Integer> gaps = UnitReach.shortOf(hq, units, point.area(), ground);
        int nearEnough = gaps.containsValue(0) ? 1 : 0;
        List<Unit> stopped = units.stream()
                .filter(unit -> gaps.getOrDefault(unit, 0) > nearEnough)
                .toList();
        Theatre theatre = hq.theatre();
        if (stopped.isEmpty()) {
            return;
        }
        if (point.area().stream()
                .noneMatch(hex -> units.stream().anyMatch(unit -> theatre.canStand(unit.type(), hex)))) {
            Words barrier = theatre.barrier(point.area().centre());
            sent.checked()
                    .warn(theatre.movement().rule(), clause, say("opsheet.cannot-enter", point.name(), barrier))
                    .at(point.area(), say("label.cannot-enter"));
        } else {
            stopped.stream()
                    .collect(groupingBy(
                            unit -> new UnitReach(hq, unit).isBarredByGround(point.area())
                                    ? Shortfall.Obstacle.GROUND
                                    : Shortfall.Obstacle.ZONE,
                            LinkedHashMap::new,
                            toList()))
                    .forEach((obstacle, barred) ->
                            new Shortfall(obstacle, clause, List.of(point)).warn(hq, sent.checked(), barred));
        }
    }
}
