package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitType;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Itinerary;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitTask;
import fieldpost.systems.platoon.staff.check.Shortfall.Obstacle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Warns of an objective that units cannot reach, even if they meet no enemy. */
final class ReachCheck {
    /** Where the way of a type of unit ends, short of its objective. */
    private record DeadEnd(UnitType type, Hex hex, Area objective) {}

    private final Headquarters hq;

    /** Finding the cause may search the whole map, so it is done once for all who are stopped alike. */
    private final Map<DeadEnd, Obstacle> causes = new HashMap<>();

    ReachCheck(Headquarters hq) {
        this.hq = hq;
    }

    void check(SentOpsheet sent) {
        hq.plans().named(sent.formation(), sent.sheet().name()).stream()
                .reduce((older, newer) -> newer)
                .ifPresent(plan -> check(sent, plan));
    }

    private void check(SentOpsheet sent, Plan plan) {
        Map<Shortfall, List<Unit>> faults = new LinkedHashMap<>();
        for (Unit unit : hq.plans().members(plan)) {
            Plan latest = latestFor(unit, plan);
            obstacle(latest, unit)
                    .map(obstacle -> shortfall(obstacle, sent.sheet(), unit))
                    .ifPresent(fault -> faults.computeIfAbsent(fault, each -> new ArrayList<>())
                            .add(unit));
            for (Clause.Trigger trigger : sent.sheet().triggers()) {
                shortfallOnCall(latest, trigger, unit)
                        .ifPresent(fault -> faults.computeIfAbsent(fault, each -> new ArrayList<>())
                                .add(unit));
            }
        }
        faults.forEach((fault, units) -> fault.warn(hq, sent.checked(), units));
    }

    /** The amendment that waits for a unit, if one does; else the plan itself. */
    private Plan latestFor(Unit unit, Plan plan) {
        return hq.plans()
                .amendments()
                .of(plan)
                .filter(amendment -> hq.plans().members(amendment).contains(unit))
                .orElse(plan);
    }

    private Optional<Obstacle> obstacle(Plan plan, Unit unit) {
        UnitTask task = plan.taskOf(unit, false);
        if (!mustGetThere(plan, task, unit)) {
            return Optional.empty();
        }
        // Nobody knows at which waypoint an amendment will find the unit.
        boolean isAmendment = hq.plans().amendments().subjectOf(plan).isPresent();
        return obstacle(
                plan,
                unit,
                task.objective(),
                ground -> isAmendment
                        ? straightTo(task.objective(), unit, ground)
                        : Itinerary.toObjective(hq, plan, unit, ground));
    }

    /** For the task that a condition gives, as if it were given at once. */
    private Optional<Shortfall> shortfallOnCall(Plan plan, Clause.Trigger trigger, Unit unit) {
        boolean isSent = Plan.concerns(trigger.company(), unit)
                && unit.kind() != UnitKind.OBSERVER
                && (unit.isOnMap() || unit.isPromised());
        return trigger.task()
                .map(Clause.Task::objective)
                .filter(objective -> isSent && !objective.isEmpty())
                .flatMap(objective -> {
                    Area goal = Waypoint.union(objective);
                    return obstacle(plan, unit, goal, ground -> straightTo(goal, unit, ground))
                            .map(obstacle -> new Shortfall(obstacle, trigger, objective));
                });
    }

    private Itinerary straightTo(Area goal, Unit unit, Area ground) {
        Itinerary way = new Itinerary(hq, unit, false);
        way.goTo(ground, hq.map().whole());
        way.goTo(goal, ground);
        return way;
    }

    private Optional<Obstacle> obstacle(Plan plan, Unit unit, Area objective, Function<Area, Itinerary> wayWithin) {
        Itinerary way = wayWithin.apply(hq.boundaries().zoneOf(plan));
        if (!objective.contains(way.end())) {
            return Optional.of(causes.computeIfAbsent(
                    new DeadEnd(unit.type(), way.end(), objective),
                    deadEnd ->
                            objective.contains(wayWithin.apply(hq.map().whole()).end())
                                    ? Obstacle.ZONE
                                    : Obstacle.GROUND));
        }
        int start = Math.max(Math.max(1, hq.turn()), unit.isDue() ? unit.arrives() : 0);
        return way.moves() > 0
                        && start + way.moves() - 1 > hq.theatre().timetable().turns()
                ? Optional.of(Obstacle.TIME)
                : Optional.empty();
    }

    /** Observers, trucks, mortars and an attack's weapons find their own places, unless they are given one. */
    private static boolean mustGetThere(Plan plan, UnitTask task, Unit unit) {
        boolean findsItsPlace = switch (unit.kind()) {
            case INFANTRY -> false;
            case VEHICLE -> unit.type().isTruck() && !task.hasOwnObjective();
            case OBSERVER -> !plan.hasTaskFor(unit) || !task.hasOwnObjective();
            case MORTAR -> !task.hasOwnObjective();
            case MACHINE_GUN, GUN, AT_GUN -> plan.type() == OpsheetType.ATTACK && !task.hasOwnObjective();
        };
        return (unit.isOnMap() || unit.isPromised()) && !findsItsPlace && !task.isSupportOnly();
    }

    private static Shortfall shortfall(Obstacle obstacle, Opsheet sheet, Unit unit) {
        return sheet.all(Clause.Task.class).stream()
                .filter(task -> !task.objective().isEmpty()
                        && (task.who().contains(unit.id()) || task.who().contains(unit.company())))
                .findFirst()
                .map(task -> new Shortfall(obstacle, task, task.objective()))
                .orElseGet(() -> new Shortfall(
                        obstacle, sheet.all(Clause.Objective.class).get(0), sheet.objective()));
    }
}
