package fieldpost.systems.platoon.staff;

import static java.util.stream.Collectors.toSet;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.OpsheetFacts.WaitingPart;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Two wordings of one opsheet, and what in the later would let units go where the earlier does not provide for. */
final class OpsheetRevision {
    private final Plans plans;
    private final Plan plan;
    private final Opsheet before;
    private final Opsheet after;
    private final List<Unit> members;

    /** With the units that each concerns. */
    private final Map<WaitingPart, List<Unit>> parts = new EnumMap<>(WaitingPart.class);

    OpsheetRevision(Plans plans, Plan plan, Opsheet before, Opsheet after) {
        this.plans = plans;
        this.plan = plan;
        this.before = before;
        this.after = after;
        members = plans.members(plan);
        compareCommonGround();
        compareTasks();
        compareConditions();
    }

    boolean waits() {
        return !parts.isEmpty();
    }

    List<WaitingPart> parts() {
        return List.copyOf(parts.keySet());
    }

    /** Those whose part changes. New ground that is nobody's counts for all, as instructions could use it. */
    List<Unit> units() {
        return parts.containsValue(List.of())
                ? members
                : where(unit -> parts.values().stream().anyMatch(units -> units.contains(unit)));
    }

    private List<Unit> where(Predicate<Unit> test) {
        return members.stream().filter(test).toList();
    }

    private void note(WaitingPart part, boolean isChanged, List<Unit> units) {
        if (isChanged) {
            parts.put(part, units);
        }
    }

    private void compareCommonGround() {
        note(WaitingPart.ZONE, !before.zone().equals(after.zone()), members);
        note(WaitingPart.ALTERNATE, !areas(before.alternate()).equals(areas(after.alternate())), members);
        note(
                WaitingPart.FAILURE,
                !areas(before.wayBack()).equals(areas(after.wayBack()))
                        || !before.fallback().equals(after.fallback())
                        || (after.failsOnContact() && !before.failsOnContact()),
                members);
        note(
                WaitingPart.PRELIMINARY,
                plan.isPending()
                        && after.assembly().isPresent()
                        && !after.assembly().equals(before.assembly()),
                members);
    }

    private void compareTasks() {
        Plan was = Plan.waiting(0, plan.formation(), before, 0);
        Plan next = Plan.waiting(0, plan.formation(), after, 0);
        List<Unit> retasked = where(unit -> !was.taskOf(unit, false).isSameGround(next.taskOf(unit, false)));
        boolean areRewritten = !before.all(Clause.Task.class).equals(after.all(Clause.Task.class));
        note(WaitingPart.ROUTE, !areas(before.route()).equals(areas(after.route())), retasked);
        note(
                WaitingPart.TASK,
                (areRewritten && !retasked.isEmpty()) || !groundOfTasks(before).containsAll(groundOfTasks(after)),
                retasked);
        List<Unit> moved = where(unit -> !was.reservePlaceOf(unit).equals(next.reservePlaceOf(unit))
                && (next.reservePlaceOf(unit).isPresent() || !isCommitted(unit)));
        note(WaitingPart.RESERVE, !moved.isEmpty(), moved);
    }

    private boolean isCommitted(Unit unit) {
        return plan.isActive() && plans.duty(unit).role() != UnitDuty.Role.IN_RESERVE;
    }

    private static Set<List<Object>> groundOfTasks(Opsheet sheet) {
        return sheet.all(Clause.Task.class).stream()
                .map(task -> List.<Object>of(areas(task.route()), Waypoint.union(task.objective()), task.support()))
                .collect(toSet());
    }

    /** A place is the same ground by whatever name. */
    private static List<Area> areas(List<Waypoint> waypoints) {
        return waypoints.stream().map(Waypoint::area).toList();
    }

    private void compareConditions() {
        List<Clause.Trigger> sending = onlyIn(after, before)
                .filter(trigger -> trigger.action().sendsUnits())
                .toList();
        List<Clause.Trigger> lifted = onlyIn(before, after)
                .filter(trigger -> trigger.action() instanceof Action.Hold hold
                        && (hold.turns() == 0 || plan.conditions().usesOf(trigger) < hold.turns()))
                .toList();
        note(WaitingPart.CONDITION, !sending.isEmpty(), concernedBy(sending));
        note(WaitingPart.HOLD, !concernedBy(lifted).isEmpty(), concernedBy(lifted));
    }

    private static Stream<Clause.Trigger> onlyIn(Opsheet one, Opsheet other) {
        return one.triggers().stream()
                .filter(trigger -> other.triggers().stream().noneMatch(trigger::meansTheSameAs));
    }

    private List<Unit> concernedBy(List<Clause.Trigger> triggers) {
        return where(unit -> triggers.stream().anyMatch(trigger -> Plan.concerns(trigger.company(), unit)));
    }

    /** What is in force until the rest has ripened: where the earlier sends units, and all else as the later has it. */
    Opsheet meanwhile() {
        List<Clause.Trigger> kept = before.triggers().stream()
                .filter(trigger -> trigger.action().sendsUnits()
                        || (parts.containsKey(WaitingPart.HOLD) && trigger.action() instanceof Action.Hold))
                .toList();
        Stream<Clause.Trigger> atOnce = after.triggers().stream()
                .filter(trigger -> !trigger.action().sendsUnits()
                        && !(parts.containsKey(WaitingPart.HOLD) && trigger.action() instanceof Action.Hold));
        // The old zone must go on asking for the passages that it needs.
        Stream<Opsheet> asking = parts.containsKey(WaitingPart.ZONE) ? Stream.of(before, after) : Stream.of(after);
        return after.onTheGroundOf(
                before,
                asking.flatMap(sheet -> sheet.all(Clause.PassThrough.class).stream())
                        .distinct()
                        .toList(),
                Stream.concat(kept.stream(), atOnce).toList());
    }
}
