package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;
import java.util.stream.Stream;

/** The tasks and fire that an opsheet's conditions have still to set off, drawn as not yet in effect. */
record ConditionMarks(Headquarters hq, Plan plan) {
    List<MapMark> marks() {
        return Stream.concat(Stream.of(plan), hq.plans().amendments().of(plan).stream())
                .flatMap(text -> text.sheet().triggers().stream())
                .filter(trigger -> plan.status() != Plan.Status.FAILING
                        && !plan.conditions().hasFired(trigger))
                .flatMap(trigger -> Stream.concat(
                        trigger.task().stream().flatMap(task -> of(task, trigger.company())), fireOf(trigger)))
                .map(mark -> mark.pendingIf(true))
                .toList();
    }

    private Stream<MapMark> of(Clause.Task task, String company) {
        List<Hex> now = hq.plans().members(plan).stream()
                .filter(unit -> Plan.concerns(company, unit))
                .map(Unit::hex)
                .toList();
        if (now.isEmpty()) {
            return Stream.empty();
        }
        Area objective = Waypoint.union(task.objective());
        Area goal = objective.isEmpty() && task.support().isEmpty() ? plan.objective() : objective;
        List<Hex> path = PlanMarks.path(Area.of(now).centre(), task.route());
        Words label = say("label.on-call", company);
        return Stream.of(
                MapMark.over(MapMark.Kind.OBJECTIVE, plan.formation(), label, objective),
                MapMark.over(
                        MapMark.Kind.COVERED, plan.formation(), say("label.support-on-call", company), task.support()),
                MapMark.along(
                        MapMark.Kind.ALTERNATE_ROUTE,
                        plan.formation(),
                        "",
                        goal.isEmpty() ? path : PlanMarks.toObjective(path, goal)));
    }

    /** Fire on "the enemy" may fall anywhere in the ground that is watched for him. */
    private Stream<MapMark> fireOf(Clause.Trigger trigger) {
        if (trigger.action() instanceof Action.Smoke smoke) {
            return Stream.of(mark(MapMark.Kind.SHELLING, "smoke", Area.of(smoke.hex())));
        } else if (trigger.action() instanceof Request request) {
            return Stream.of(PlanMarks.markOf(hq, plan.formation(), say("label.on-call", request.id()), request));
        } else if (trigger.action() instanceof Action.Strike strike) {
            return trigger.condition()
                    .sightings(part -> true)
                    .map(enemy -> mark(MapMark.Kind.COVERED, strike.id(), enemy.area()));
        }
        return Stream.empty();
    }

    private MapMark mark(MapMark.Kind kind, String name, Area area) {
        return MapMark.over(kind, plan.formation(), say("label.on-call", name), area);
    }
}
