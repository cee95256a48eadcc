package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Names the clauses of an opsheet that can be read, but that its other clauses or the rules leave with no effect. */
record IdleClauseCheck(Headquarters hq, CheckedStatement checked, Opsheet sheet, List<Unit> units) {

    void check() {
        warnOfOverruled(sheet.all(Clause.Policy.class));
        warnOfOverruled(sheet.all(Clause.Preliminary.class));
        warnOfOverruled(sheet.all(Clause.OnContact.class));
        warnOfOverruled(sheet.all(Clause.Played.class));
        checkFallbacks();
        checkReserves();
        sheet.clauses().forEach(this::check);
    }

    private void warnOfOverruled(List<? extends Clause> rivals) {
        for (Clause clause : rivals) {
            Clause last = rivals.get(rivals.size() - 1);
            if (!clause.equals(last)) {
                checked.warn(BaseRule.OPSHEET, clause, overruledBy(checked.lineOf(last)));
            }
        }
    }

    static Words overruledBy(int line) {
        return say("idle.overruled", line);
    }

    private void checkFallbacks() {
        sheet.fallback()
                .ifPresent(taken -> sheet.all(Clause.Failure.class).stream()
                        .filter(failure ->
                                !failure.then().isEmpty() && !failure.then().equals(taken))
                        .forEach(failure -> checked.warn(
                                BaseRule.OPSHEET, failure, say("idle.second-fallback", taken, failure.then()))));
    }

    private void checkReserves() {
        Set<Unit> placed = new HashSet<>();
        for (Clause.Reserve reserve : sheet.all(Clause.Reserve.class)) {
            List<Unit> again =
                    named(reserve.who()).stream().filter(placed::contains).toList();
            if (!again.isEmpty()) {
                checked.warn(BaseRule.OPSHEET, reserve, say("idle.second-reserve", Names.list(Unit.ids(again), "and")));
            }
            placed.addAll(named(reserve.who()));
            if (!named(reserve.who()).isEmpty() && named(reserve.who()).stream().noneMatch(this::canBeCommitted)) {
                checked.warn(BaseRule.OPSHEET, reserve, say("condition.idle-reserve"));
            }
        }
    }

    private boolean canBeCommitted(Unit unit) {
        return sheet.triggers().stream()
                .anyMatch(trigger -> Plan.concerns(trigger.company(), unit)
                        && (trigger.action() instanceof Action.CommitReserve
                                || trigger.task().isPresent()));
    }

    /** A name that stands for nobody at all is an error, which {@link OpsheetCheck} gives. */
    private void warnOfDestroyed(Clause clause, List<String> names) {
        for (String who : names) {
            List<Unit> meant = hq.roster().named(who);
            if (!meant.isEmpty() && meant.stream().allMatch(Unit::isGone)) {
                checked.warn(BaseRule.OPSHEET, clause, say("idle.destroyed", who));
            }
        }
    }

    private boolean allHaveTasks() {
        return !units.isEmpty()
                && sheet.all(Clause.Task.class).stream()
                        .flatMap(task -> named(task.who()).stream())
                        .collect(toSet())
                        .containsAll(units);
    }

    private List<Unit> named(List<String> who) {
        return units.stream()
                .filter(unit -> who.contains(unit.id()) || who.contains(unit.company()))
                .toList();
    }

    private void check(Clause clause) {
        warnOfDestroyed(clause, OpsheetCheck.unitsIn(clause));
        if (clause instanceof Clause.Cautious && !hq.rules().marching().canBeCautious()) {
            checked.warn(HouseRule.CAUTIOUS_MOVEMENT, clause, say("idle.cautious"));
        } else if (clause instanceof Clause.LetThrough && !hq.rules().zones().canBePassed()) {
            checked.warn(HouseRule.PASS_THROUGH, clause, say("idle.passage"));
        } else if ((clause instanceof Clause.FireInto || clause instanceof Clause.AllowFire)
                && !hq.rules().zones().bindFire()) {
            checked.warn(HouseRule.CROSS_BOUNDARY_FIRE, clause, say("idle.fire-is-free"));
        } else if (clause instanceof Clause.AllowFire allow
                && !sheet.zone().isEmpty()
                && !sheet.zone().overlaps(allow.area())) {
            checked.warn(HouseRule.CROSS_BOUNDARY_FIRE, clause, say("idle.not-your-ground"));
        } else if (clause instanceof Clause.Route && allHaveTasks()) {
            checked.warn(BaseRule.OPSHEET, clause, say("idle.route"));
        } else if (clause instanceof Clause.Preliminary
                && hq.turn() == 0
                && !sheet.isStandby()
                && !hq.rules().command().byCards()) {
            checked.warn(BaseRule.OPSHEET, clause, say("idle.preliminary"));
        } else if (clause instanceof Clause.OnContact && sheet.type() != OpsheetType.MOVE) {
            checked.warn(HouseRule.MOVE_UNDER_CONTACT, clause, say("idle.only-a-move"));
        } else if (clause instanceof Clause.OnContact && hq.rules().command().contactFailsMoves()) {
            checked.warn(HouseRule.MOVE_UNDER_CONTACT, clause, say("idle.move-fails"));
        } else if (clause instanceof Clause.Alternate
                && sheet.triggers().stream().noneMatch(trigger -> trigger.action() instanceof Action.TakeAlternate)) {
            checked.warn(BaseRule.OPSHEET, clause, say("idle.alternate"));
        } else if (clause instanceof Clause.Task task) {
            checkSupport(clause, task);
        } else if (clause instanceof Clause.Trigger trigger
                && !trigger.company().isEmpty()) {
            checkCompany(trigger);
            trigger.task().ifPresent(task -> checkSupport(clause, task));
        }
    }

    /** An observer covers ground by watching it, and needs no range. */
    private void checkSupport(Clause clause, Clause.Task task) {
        boolean hasPost = !task.objective().isEmpty();
        Area from = hasPost ? Waypoint.union(task.objective()) : sheet.zone();
        List<Unit> told = named(task.who());
        if (task.support().isEmpty()
                || from.isEmpty()
                || from.overlaps(task.support())
                || !(hasPost || hq.rules().zones().bindMovement())
                || told.stream().anyMatch(unit -> unit.kind() == UnitKind.OBSERVER)) {
            return;
        }
        int hexes = task.support().stream().mapToInt(from::distanceTo).min().orElseThrow();
        if (!told.isEmpty() && told.stream().allMatch(unit -> unit.type().range() < hexes)) {
            checked.warn(BaseRule.OPSHEET, clause, say("idle.support-too-far", hq.nameOf(told), hexes, hasPost))
                    .at(task.support(), say("label.out-of-range"));
        }
    }

    private void checkCompany(Clause.Trigger trigger) {
        Action action = trigger.action();
        List<Unit> told = named(List.of(trigger.company()));
        if (action instanceof Action.Start
                || action instanceof Action.Cancel
                || action.fireCalled().isPresent()) {
            checked.warn(BaseRule.OPSHEET, trigger, say("idle.company", trigger.company()));
        } else if (action instanceof Action.CommitReserve
                && !told.isEmpty()
                && sheet.all(Clause.Reserve.class).stream()
                        .flatMap(reserve -> named(reserve.who()).stream())
                        .noneMatch(told::contains)) {
            checked.warn(BaseRule.OPSHEET, trigger, say("idle.not-in-reserve", trigger.company()));
        }
    }
}
