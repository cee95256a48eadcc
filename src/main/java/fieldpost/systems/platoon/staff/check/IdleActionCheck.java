package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Condition;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.FirePolicy;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Warns of a condition whose action can do nothing, as things stand once all of the turn's orders are in. */
record IdleActionCheck(Headquarters hq, SentOpsheet sent, Clause.Trigger trigger, Set<String> requestNames) {

    void check() {
        Action action = trigger.action();
        action.fireCalled().ifPresent(this::checkFire);
        if (action instanceof Request request) {
            checkTarget(request.hex());
        } else if (action instanceof Action.Strike && !needsEnemy(trigger.condition())) {
            warn(say("idle.no-target"));
        } else if (action instanceof Action.Smoke smoke) {
            checkSmoke(smoke.hex());
        } else if (action instanceof Action.Start start
                && isWantedAnyway(hq.plans().named(sent.formation(), start.opsheet()))) {
            warn(say("idle.no-standby", start.opsheet()));
        } else if (action instanceof Action.Start start && isAnotherInEffect(start.opsheet())) {
            warn(say("idle.started", start.opsheet()));
        } else if (action.equals(new Action.Hide(false))
                && hq.rules().sighting().canHide()
                && nobodyHides()) {
            warn(say("idle.nobody-hides"));
        } else if (action instanceof Action.Cancel cancel && !canBeCancelled(cancel.name())) {
            warn(say("idle.nothing-to-cancel", cancel.name()));
        } else if (action.equals(new Action.Hide(true)) && hasNoVillage()) {
            warn(say("idle.no-village"));
        } else if (action instanceof Action.ChangePolicy change && isOnlyPolicy(change.policy())) {
            warn(say("idle.same-policy"));
        }
    }

    private CheckedStatement.Noted warn(Words message) {
        return sent.checked().warn(BaseRule.CONDITIONS, trigger, message);
    }

    private void checkFire(Action.Strike fire) {
        int last = hq.theatre().timetable().turns();
        if (fire.from() > last) {
            warn(CommonMessages.say("never.turn", fire.from(), last));
        } else if (fire.mission() == Request.Mission.ILLUM && !hq.requests().hasIllum()) {
            warn(say("request.no-illum"));
        } else if (fire.mission() == Request.Mission.ILLUM
                && IntStream.rangeClosed(Math.max(hq.turn(), fire.from()), last)
                        .noneMatch(hq.theatre().timetable()::isNight)) {
            warn(say("idle.no-night"));
        } else if (trigger.action() instanceof Action.Strike
                && !fire.mission().isAir()
                && hq.requests().batteries().isEmpty()) {
            // ObservationCheck says so of fire on a hex.
            warn(say("request.no-artillery"));
        } else if (fire.mission().isAir() && !hq.rules().support().directAir()) {
            sent.checked().warn(HouseRule.AIR_SUPPORT, trigger, say("condition.no-air"));
        } else if (fire.mission().isAir()
                && IntStream.rangeClosed(Math.max(hq.turn(), fire.from()), last)
                        .allMatch(turn -> hq.side().sorties().at(Math.max(1, turn)) == 0)) {
            warn(say("idle.no-sorties"));
        }
    }

    private void checkTarget(Hex hex) {
        hq.boundaries()
                .objection(sent.formation(), hex)
                .ifPresent(objection -> sent.checked()
                        .warn(HouseRule.CROSS_BOUNDARY_FIRE, trigger, say("order.other-target", Words.of(objection)))
                        .at(Area.of(hex), say("label.no-leave-to-fire")));
    }

    private static boolean needsEnemy(Condition condition) {
        if (condition instanceof Condition.Any any) {
            return any.conditions().stream().allMatch(IdleActionCheck::needsEnemy);
        }
        return condition instanceof Condition.EnemyIn
                || (!(condition instanceof Condition.Not)
                        && condition.operands().stream().anyMatch(IdleActionCheck::needsEnemy));
    }

    private void checkSmoke(Hex hex) {
        List<Unit> mortars = hq.roster()
                .where(unit -> unit.kind() == UnitKind.MORTAR
                        && sent.sheet().units().contains(unit.id())
                        && Plan.concerns(trigger.company(), unit));
        Area zone = sent.ground(hq);
        if (mortars.isEmpty()) {
            warn(say("idle.no-mortar"));
        } else if (mortars.stream()
                .allMatch(unit -> Math.min(zone.distanceTo(hex), unit.hex().distanceTo(hex))
                        > unit.type().range())) {
            warn(say("idle.smoke-too-far", hq.map().label(hex))).at(Area.of(hex), say("label.out-of-range"));
        } else {
            checkTarget(hex);
        }
    }

    private boolean nobodyHides() {
        return sent.units(hq).stream()
                .filter(unit -> Plan.concerns(trigger.company(), unit))
                .noneMatch(unit -> unit.isHidden()
                        || hq.plans()
                                .duty(unit)
                                .instructions()
                                .contains(new Instruction.Stance(Instruction.Change.HIDE))
                        || mayBeToldToHide(unit));
    }

    private boolean mayBeToldToHide(Unit unit) {
        return hq.plans().withAmendments(plan -> plan.sheet().units().contains(unit.id())).stream()
                .flatMap(plan -> plan.sheet().triggers().stream())
                .anyMatch(
                        other -> other.action().equals(new Action.Hide(true)) && Plan.concerns(other.company(), unit));
    }

    /** A standby that is sent again keeps the line that started it. */
    private boolean isAnotherInEffect(String name) {
        List<Plan> meant = hq.plans().named(sent.formation(), name);
        return !name.equals(sent.sheet().name())
                && !meant.isEmpty()
                && meant.stream().allMatch(Plan::isActive);
    }

    static boolean isWantedAnyway(List<Plan> meant) {
        return !meant.isEmpty() && meant.stream().noneMatch(plan -> plan.sheet().isStandby());
    }

    private boolean canBeCancelled(String name) {
        return requestNames.contains(name)
                || hq.plans().named(sent.formation(), name).stream()
                        .anyMatch(plan -> plan.isPending()
                                || hq.plans().amendments().of(plan).isPresent());
    }

    private boolean hasNoVillage() {
        return hq.rules().sighting().canHide() && sent.ground(hq).stream().noneMatch(hq.theatre()::isVillage);
    }

    /** Whether nothing has set, or can set, another. */
    private boolean isOnlyPolicy(FirePolicy policy) {
        return policy.equals(sent.sheet().policy())
                && sent.sheet().triggers().stream()
                        .noneMatch(other -> other.action() instanceof Action.ChangePolicy change
                                && !change.policy().equals(policy))
                && hq.roster()
                        .where(unit -> sent.sheet().units().contains(unit.id())
                                && hq.plans().of(unit).isPresent()
                                && !hq.plans().duty(unit).policy().equals(policy))
                        .isEmpty();
    }
}
