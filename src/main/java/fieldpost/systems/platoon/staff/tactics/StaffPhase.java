package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journey;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.UnitTask;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One side's action phase as its staff sees it: the means that all tactics share. */
final class StaffPhase {
    private final Headquarters hq;
    private final UnitActions actions;
    /** The opsheets that stand still because a neighbour is passing through them. */
    private final Set<Plan> passedThrough = new HashSet<>();

    private final Set<Unit> instructed = Unit.newSet();
    private final Set<Unit> fired = Unit.newSet();

    /** By formation and company, whether it waits for orders. Each rolls once, when it first would move. */
    private final Map<List<String>, Boolean> awaitingOrders = new HashMap<>();

    StaffPhase(Headquarters hq, UnitActions actions) {
        this.hq = hq;
        this.actions = actions;
    }

    Headquarters hq() {
        return hq;
    }

    UnitActions actions() {
        return actions;
    }

    UnitDuty duty(Unit unit) {
        return hq.plans().duty(unit);
    }

    /** A unit that has had an instruction to carry out is left alone for the rest of the turn. */
    boolean isInstructed(Unit unit) {
        return instructed.contains(unit) || duty(unit).nextInstruction().isPresent();
    }

    void instructionDone(Unit unit) {
        instructed.add(unit);
        duty(unit).instructionDone();
    }

    /** The waiting opsheet for which a unit assembles. Contact puts a stop to that. */
    Optional<Plan> assemblyFor(Unit unit) {
        return hq.plans()
                .assembling(unit)
                .filter(plan -> !hq.rules().command().assemblyNeedsQuiet() || !hq.isInContact(unit));
    }

    /** Where a unit is bound, unless it has no orders or is falling back. */
    Optional<Journey> journeyOf(Unit unit) {
        return assemblyFor(unit)
                .map(next -> Journey.to(next.sheet().assembly().orElseThrow(), next))
                .or(() -> hq.plans()
                        .of(unit)
                        .filter(plan -> !duty(unit).isFallingBack())
                        .map(plan -> duty(unit).role() == UnitDuty.Role.IN_RESERVE
                                ? Journey.to(plan.reservePlaceOf(unit).orElse(unit.hex()), plan)
                                : Journey.onTask(hq, plan, unit)));
    }

    /** Whether the staff is free to use a unit for the opsheet that it follows. */
    boolean isStaffs(Unit unit) {
        return !isInstructed(unit) && !unit.isCarried() && assemblyFor(unit).isEmpty();
    }

    /** Whether an overstretched commander leaves a unit where it is in this turn. If so, it says so. */
    boolean awaitsOrders(Unit unit) {
        boolean waits = !hq.roamsFree(unit)
                && awaitingOrders.computeIfAbsent(
                        List.of(unit.formation(), unit.company()), key -> rollForOrders(unit));
        if (waits) {
            explain(unit, HaltReason.AWAITING_ORDERS);
        }
        return waits;
    }

    private boolean rollForOrders(Unit unit) {
        SpanOfCommand span = SpanOfCommand.of(hq, unit.formation());
        return span.isOverstretched()
                && actions.awaitsOrders(
                        hq.roster().companyOf(unit).stream()
                                .filter(other -> other.isOnMap() && !hq.roamsFree(other))
                                .toList(),
                        span);
    }

    void explain(Unit unit, HaltReason reason) {
        hq.journal().explain(unit, reason);
    }

    void fire(List<Unit> firers, Hex hex) {
        fired.addAll(firers);
        actions.fire(firers, hex);
        hq.triggers().read();
    }

    boolean hasFired(Unit unit) {
        return fired.contains(unit);
    }

    /** Each unit that can fires at its best target; those that pick the same one fire together. */
    void fireAtWill(List<Unit> units) {
        for (Unit unit : units) {
            targetOf(unit)
                    .ifPresent(hex -> fire(
                            Items.where(
                                    units,
                                    other -> other.hex().distanceTo(hex)
                                                    <= other.type().range()
                                            && targetOf(other).equals(Optional.of(hex))),
                            hex));
        }
    }

    /** What a unit would fire at now. Only an attack fires at where the enemy was last seen. */
    Optional<Hex> targetOf(Unit unit) {
        return contactFor(unit).map(Contact::hex);
    }

    Optional<Contact> contactFor(Unit unit) {
        Optional<Plan> plan = hq.plans().of(unit);
        if (!unit.isFresh() || !unit.canFire() || plan.isEmpty()) {
            return Optional.empty();
        }
        UnitTask task = hq.plans().taskOf(plan.get(), unit);
        boolean attacks = plan.get().type() == OpsheetType.ATTACK;
        List<Contact> contacts = hq.intelligence()
                .near(
                        unit.hex(),
                        unit.type().range(),
                        contact -> contact.current()
                                || task.support().contains(contact.hex())
                                || (attacks && task.objective().contains(contact.hex())));
        List<Contact> assigned = Items.where(
                contacts, contact -> contact.current() && task.support().contains(contact.hex()));
        return hq.gunnery()
                .bestTarget(unit, assigned)
                .or(() -> hq.gunnery().bestTarget(unit, contacts))
                .filter(contact -> !hq.standoffs().halts(unit));
    }

    /** Or the staff would afterwards send the unit back to waypoints that an instruction or a fight has taken it past. */
    void passWaypoints(Unit unit) {
        UnitDuty duty = duty(unit);
        List<Waypoint> route = hq.plans()
                .of(unit)
                .filter(plan -> !duty.isFallingBack())
                .map(plan -> hq.plans().taskOf(plan, unit).route())
                .orElse(List.of());
        for (Hex hex : hq.journal().trail(unit)) {
            while (duty.leg() < route.size() && route.get(duty.leg()).area().distanceTo(hex) <= 1) {
                duty.passWaypoint();
            }
        }
    }

    /** Ends a unit's move in fire mode. */
    void deploy(Unit unit) {
        if (unit.canAct() && unit.mode() == UnitMode.MOVE && !unit.isBroken()) {
            actions.changeMode(unit, UnitMode.FIRE);
        }
    }

    /** Goes to ground if the enemy is near, unless it has spent the turn getting ready to move. */
    void deployIfEnemyWithin(Unit unit, int hexes) {
        boolean isAboutToMove =
                hq.journal().trail(unit).isEmpty() && unit.allowance().spent() > 0;
        if (!isAboutToMove && isEnemyWithin(unit, hexes)) {
            goToGround(unit);
        }
    }

    /** Where it is, or as near as suits it. */
    void goToGround(Unit unit) {
        if (unit.mode() == UnitMode.MOVE) {
            new ChangeOfGround(this, unit).make();
            deploy(unit);
        }
    }

    /** Whether the side's own shells are asked for on or next to a hex in the coming turn. */
    boolean isToBeShelled(Hex hex) {
        return hq.requests()
                        .isAnyStanding(request -> request.mission() == Request.Mission.HE
                                && request.from() <= hq.turn() + 1
                                && request.hex().distanceTo(hex) <= 1)
                || Items.any(
                        hq.requests().barragesIn(hq.turn() + 1),
                        planned -> planned.barrage().hex().distanceTo(hex) <= 1);
    }

    boolean isEnemyWithin(Unit unit, int hexes) {
        return hq.intelligence().knowsOfEnemyWithin(unit.hex(), hexes);
    }

    /** Notes a step, which holds up the opsheets in whose zone it is made. */
    void stepped(Plan plan, Hex from, Hex to) {
        passedThrough.addAll(hostsOf(plan, from, to));
    }

    /** A passage that begins late in the phase, on a condition, may find that the neighbour has moved already. */
    boolean isTooLateToPass(Plan plan, Hex from, Hex to) {
        return Items.any(
                hostsOf(plan, from, to),
                host -> Items.any(
                        hq.plans().members(host),
                        unit -> unit.allowance().spent() > 0
                                && !hq.roamsFree(unit)
                                && !hq.journal().trail(unit).isEmpty()));
    }

    private List<Plan> hostsOf(Plan plan, Hex from, Hex to) {
        return Items.where(
                hq.boundaries().hostsOf(plan),
                host -> (plan.zone().contains(from) && host.zone().contains(from))
                        || (plan.zone().contains(to) && host.zone().contains(to)));
    }

    boolean isPassedThrough(Plan plan) {
        return passedThrough.contains(plan);
    }
}
