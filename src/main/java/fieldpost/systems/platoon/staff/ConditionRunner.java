package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.OpsheetIncident;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.OpsheetFacts.ConditionMet;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.UnitDuty.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads a side's conditions, and does what they say. */
public final class ConditionRunner {
    private final Headquarters hq;

    // Where something has changed since the conditions were last read.
    private final List<String> formations = new ArrayList<>();
    private final List<Hex> hexes = new ArrayList<>();

    ConditionRunner(Headquarters hq) {
        this.hq = hq;
    }

    void stir(Unit unit) {
        if (!formations.contains(unit.formation())) {
            formations.add(unit.formation());
        }
        stir(unit.hex());
    }

    void stir(Hex hex) {
        if (hexes.isEmpty() || !hexes.get(hexes.size() - 1).equals(hex)) {
            hexes.add(hex);
        }
    }

    /** Reads until nothing more fires, since one condition may wait for what another does. */
    public void readAll() {
        readFrom(plan -> true);
    }

    /** The same within an action phase, in which only units, contacts and conditions that fire change any answer. */
    public void read() {
        if (!hexes.isEmpty() || hq.rules().command().contactFailsMoves()) {
            readFrom(this::isStirred);
        }
    }

    private void readFrom(Predicate<Plan> mayDiffer) {
        boolean hasAnyFired = false;
        boolean fired = true;
        while (fired) {
            fired = false;
            for (Plan plan : hq.plans().all()) {
                if (hasAnyFired || mayDiffer.test(plan)) {
                    fired |= read(plan);
                    hasAnyFired |= fired;
                }
            }
        }
        formations.clear();
        hexes.clear();
    }

    private boolean isStirred(Plan plan) {
        Area watched = plan.conditions().watched();
        for (int i = 0; i < hexes.size() && !watched.isEmpty(); i++) {
            if (watched.contains(hexes.get(i))) {
                return true;
            }
        }
        return formations.contains(plan.formation())
                || (plan.type() == OpsheetType.MOVE && hq.rules().command().contactFailsMoves());
    }

    private boolean read(Plan plan) {
        if (plan.isActive() && plan.type() == OpsheetType.MOVE && hq.standoffs().failsAtFirstContact(plan)) {
            hq.plans().failures().declare(plan, hq.plans().members(plan), FailureCause.CONTACT);
            return true;
        }
        OpsheetConditionAnswers situation = new OpsheetConditionAnswers(hq, plan);
        List<Clause.Trigger> holds = new ArrayList<>();
        for (Clause.Trigger trigger : plan.conditions().triggers()) {
            if (isLive(plan, trigger) && isMet(plan, trigger, situation)) {
                if (trigger.action() instanceof Action.Hold) {
                    holds.add(trigger);
                } else {
                    Optional<Action> action = aimed(trigger, situation);
                    if (action.isPresent()) {
                        fire(plan, trigger, action.get());
                        return true;
                    }
                }
            }
        }
        holds.forEach(hold -> hq.journal().note(plan, OpsheetIncident.Kind.CONDITION, Words.verbatim(hold.text())));
        plan.conditions().holdFor(holds).forEach(hold -> hq.journal().tellOfHold(plan, hold.text()));
        return false;
    }

    private boolean isMet(Plan plan, Clause.Trigger trigger, OpsheetConditionAnswers situation) {
        plan.conditions().count(trigger, situation, hq.turn());
        return trigger.condition().holdsIn(situation);
    }

    /** Fire on "the enemy" waits for a contact to aim at. */
    private static Optional<Action> aimed(Clause.Trigger trigger, OpsheetConditionAnswers situation) {
        return trigger.action() instanceof Action.Strike strike
                ? situation.strongestBehind(trigger.condition()).map(contact -> strike.at(contact.hex()))
                : Optional.of(trigger.action());
    }

    /** An opsheet that is not yet in effect reads only the conditions that start or cancel itself. */
    private static boolean isLive(Plan plan, Clause.Trigger trigger) {
        Action action = trigger.action();
        if (action instanceof Action.Hold hold) {
            return plan.isActive() && (hold.turns() == 0 || plan.conditions().usesOf(trigger) < hold.turns());
        }
        return (trigger.startsOrCancels(plan.name()) ? plan.isPending() : plan.isActive())
                && plan.conditions().usesOf(trigger) == 0;
    }

    private void fire(Plan plan, Clause.Trigger trigger, Action action) {
        plan.conditions().use(trigger);
        hq.journal().note(plan, OpsheetIncident.Kind.CONDITION, Words.verbatim(trigger.text()));
        Plans plans = hq.plans();
        List<Unit> units = plans.members(plan).stream()
                .filter(unit -> Plan.concerns(trigger.company(), unit))
                .toList();
        if (action instanceof Action.DeclareFailure && !units.isEmpty()) {
            plans.failures().declare(plan, units, new ConditionMet(trigger.text()));
            return;
        }
        hq.journal().tellOfFiring(plan, trigger.text());
        if (action instanceof Action.Start start) {
            plans.start(plan.formation(), start.opsheet());
            plans.putIntoEffect();
        } else if (action instanceof Action.Cancel cancel) {
            cancel(plan.formation(), cancel.name());
        } else if (action instanceof Request request) {
            hq.requests().ask(plan.formation(), request, List.of());
        } else {
            trigger.task().ifPresent(plan::give);
            units.stream()
                    .filter(unit -> !plans.duty(unit).isFallingBack())
                    .forEach(unit -> redirect(plan, unit, action));
        }
    }

    /** Drops a waiting opsheet or amendment, or a request, and says whether there was one. */
    public boolean cancel(String formation, String name) {
        boolean wasWaiting = new OpsheetAcceptance(hq, formation).cancel(name);
        boolean wasRequest = hq.requests().cancel(formation, name);
        return wasRequest || wasWaiting;
    }

    private void redirect(Plan plan, Unit unit, Action action) {
        UnitDuty duty = hq.plans().duty(unit);
        if (action instanceof Action.TakeAlternate
                && duty.role() == Role.ON_ROUTE
                && !plan.sheet().alternate().isEmpty()) {
            duty.change(
                    Role.ON_ALTERNATE, duty.leg() == 0 ? 0 : RouteJoining.ahead(plan.taskOf(unit, true), unit.hex()));
        } else if (action instanceof Action.CommitReserve && duty.role() == Role.IN_RESERVE) {
            duty.change(Role.ON_ROUTE, RouteJoining.ahead(plan.taskOf(unit, false), unit.hex()));
        } else if (action instanceof Action.TakeTask) {
            duty.dropInstructions();
            duty.change(Role.ON_ROUTE, 0);
        } else if (action instanceof Action.Dig) {
            duty.instruct(new Instruction.Stance(Instruction.Change.DIG), hq.turn());
        } else if (action instanceof Action.Smoke smoke && unit.kind() == UnitKind.MORTAR) {
            duty.instruct(new Instruction.Aim(Instruction.Purpose.SMOKE, smoke.hex()), hq.turn());
        } else if (action instanceof Action.ChangePolicy change) {
            duty.adopt(change.policy());
        } else if (action instanceof Action.Hide hide
                && hide.hide()
                && hq.rules().sighting().canHide()
                && !hq.theatre().isVillage(unit.hex())) {
            hq.journal().explain(unit, HaltReason.NO_VILLAGE);
        } else if (action instanceof Action.Hide hide
                && hq.rules().sighting().canHide()
                && hq.theatre().isVillage(unit.hex())) {
            duty.dropInstructions();
            List<Instruction.Change> changes = hide.hide()
                    ? List.of(Instruction.Change.HIDE, Instruction.Change.HOLD)
                    : List.of(Instruction.Change.UNHIDE);
            changes.forEach(change -> duty.instruct(new Instruction.Stance(change), hq.turn()));
        }
    }
}
