package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** One move of a unit or stack: finds the way by what the side knows, and walks it as far as it may. */
final class March {
    enum Ending {
        ARRIVED,
        /** It cannot get there, and has come as near as it can. */
        NEAREST,
        STOPPED
    }

    private final StaffPhase phase;
    private final Headquarters hq;
    private final List<Unit> stack;
    private final Unit leader;
    private Area zone;
    private Area open;
    private boolean cautious;
    private boolean retiring;
    private boolean assaults;
    private boolean spreads;
    private List<Hex> threats = List.of();
    private BooleanSupplier isOver = () -> false;
    private Predicate<Hex> isTooFar = hex -> false;

    /** Within the zone of the stack's opsheet, if it is bound to one. */
    March(StaffPhase phase, List<Unit> stack) {
        this.phase = phase;
        this.hq = phase.hq();
        this.stack = stack;
        this.leader = stack.get(0);
        zone = hq.map().whole();
        open = zone;
        hq.plans().of(leader).ifPresent(this::under);
    }

    March(StaffPhase phase, Unit unit) {
        this(phase, List.of(unit));
    }

    March under(Plan plan) {
        if (!hq.roamsFree(leader)) {
            zone = hq.boundaries().zoneOf(plan);
            open = hq.boundaries().openTo(plan);
        }
        cautious = plan.sheet().isCautious();
        return this;
    }

    March cautiously(boolean careful) {
        cautious |= careful;
        return this;
    }

    March acrossBoundaries() {
        zone = hq.map().whole();
        open = zone;
        return this;
    }

    /** Falling back: boundaries do not bind it, and a suppressed unit may go. */
    March retiring() {
        cautious = false;
        retiring = true;
        return acrossBoundaries();
    }

    /** It may enter its goal although the enemy is spotted there. */
    March assaulting(boolean allowed) {
        assaults = allowed;
        return this;
    }

    /** It stops short rather than end its turn in a crowd, or under its own shells. */
    March spreadingOut() {
        spreads = true;
        return this;
    }

    March byCoveredWays() {
        threats = hq.intelligence().hexesNearest(leader.hex(), 4);
        return this;
    }

    /** Asked after each step. */
    March until(BooleanSupplier over) {
        isOver = over;
        return this;
    }

    /** Hexes that it would enter ahead of its comrades. */
    March notInto(Predicate<Hex> tooFar) {
        isTooFar = tooFar;
        return this;
    }

    Ending to(Area goal) {
        if (goal.contains(leader.hex())) {
            return Ending.ARRIVED;
        }
        if (!isFit()) {
            return Ending.STOPPED;
        }
        if (hq.plans()
                .of(leader)
                .filter(plan -> !retiring && !hq.roamsFree(leader) && phase.isPassedThrough(plan))
                .isPresent()) {
            return stop(HaltReason.PASSAGE);
        }
        Hex start = leader.hex();
        Ending ending = open.isEmpty() || open.contains(start) ? Ending.ARRIVED : walk(open, false);
        ending = ending == Ending.ARRIVED ? walk(goal, true) : Ending.STOPPED;
        if (!leader.hex().equals(start)) {
            hq.triggers().read();
        }
        return ending;
    }

    /** The way that it would take, for planning. */
    List<Hex> wayTo(Area goal, int radius) {
        Hex start = leader.hex();
        return way(stride(), goal, hex -> open.contains(hex) && start.distanceTo(hex) <= radius);
    }

    /** Whether to give up one goal for another would mean turning by 120° or more, and not arriving in this turn. */
    boolean turnsBack(Hex earlier, Hex later) {
        MovingStack stride = stride();
        List<Hex> onward = way(stride, Area.of(earlier), zone::contains);
        List<Hex> other = way(stride, Area.of(later), zone::contains);
        return !onward.isEmpty()
                && stride.reach(other) < other.size()
                && onward.get(0).distanceTo(other.get(0)) > 1;
    }

    private MovingStack stride() {
        return MovingStack.of(hq, stack, cautious);
    }

    private boolean isFit() {
        return stack.stream()
                .allMatch(unit -> unit.canAct()
                        && unit.hex().equals(leader.hex())
                        && (unit.isSteady() || (retiring && !unit.isBroken())));
    }

    private Ending walk(Area goal, boolean inZone) {
        MovingStack stride = stride();
        List<Hex> way =
                goal.contains(leader.hex()) ? List.of() : way(stride, goal, hex -> !inZone || zone.contains(hex));
        int length = spreads ? uncrowded(stride, way, goal) : way.size();
        for (Hex next : way.subList(0, length)) {
            if (inZone && !open.contains(next)) {
                return stop(HaltReason.BOUNDARY);
            }
            if (spreads && phase.isToBeShelled(next) && !phase.isToBeShelled(leader.hex())) {
                return stop(HaltReason.OWN_SHELLS);
            }
            if (!retiring
                    && hq.plans()
                            .of(leader)
                            .filter(plan -> phase.isTooLateToPass(plan, leader.hex(), next))
                            .isPresent()) {
                return stop(HaltReason.NEIGHBOUR_MOVING);
            }
            if (isTooFar.test(next)) {
                return stop(HaltReason.KEEPING_TOGETHER);
            }
            if (hq.intelligence().seesEnemyAt(next) && !(assaults && goal.contains(next))) {
                return stop(HaltReason.ENEMY_IN_THE_WAY);
            }
            if (!step(stride, next) || isOver.getAsBoolean()) {
                return goal.contains(leader.hex()) ? Ending.ARRIVED : Ending.STOPPED;
            }
        }
        if (goal.contains(leader.hex())) {
            return Ending.ARRIVED;
        }
        return length < way.size() ? Ending.STOPPED : nearest(goal);
    }

    private Ending nearest(Area goal) {
        Hex aim = goal.nearestTo(leader.hex());
        boolean enemy = hq.intelligence().spotted().stream()
                .anyMatch(contact -> contact.hex().distanceTo(leader.hex()) <= 1
                        || contact.hex().equals(aim));
        stop(
                enemy
                        ? HaltReason.ENEMY_IN_THE_WAY
                        : hq.roster().hasRoom(aim, Unit.steps(stack)) ? HaltReason.NO_WAY : HaltReason.NO_ROOM);
        return Ending.NEAREST;
    }

    /** A reason is owed only by a unit that has not moved, or is stopped by a rule. */
    private Ending stop(HaltReason reason) {
        stack.stream()
                .filter(unit -> reason == HaltReason.BOUNDARY
                        || hq.journal().trail(unit).isEmpty())
                .forEach(unit -> phase.explain(unit, reason));
        return Ending.STOPPED;
    }

    private int uncrowded(MovingStack stride, List<Hex> way, Area goal) {
        int reach = stride.reach(way);
        int length = reach;
        while (length > 0 && !goal.contains(way.get(length - 1)) && phase.isCrowded(way.get(length - 1), stack)) {
            length--;
        }
        return length == reach || (length == 0 && leader.allowance().spent() == 0) ? way.size() : length;
    }

    /** Whether the whole stack entered the hex and can go on. */
    private boolean step(MovingStack stride, Hex next) {
        for (Unit unit : stack) {
            if (unit.isHidden()
                    && !hq.theatre().isVillage(next)
                    && unit.canPay(unit.allowance().half())) {
                phase.actions().hide(unit, false);
            }
            if (unit.mode() != UnitMode.MOVE && unit.canPay(unit.allowance().half())) {
                phase.actions().changeMode(unit, UnitMode.MOVE);
            }
        }
        boolean ready = stack.stream()
                .allMatch(unit -> unit.mode() == UnitMode.MOVE
                        && (!unit.isHidden() || hq.theatre().isVillage(next)));
        if (!ready || !stride.canStep(next)) {
            return false;
        }
        Hex from = leader.hex();
        phase.actions().step(stride, next);
        hq.plans().of(leader).filter(Plan::isActive).ifPresent(plan -> phase.stepped(plan, from, next));
        for (Unit unit : stack) {
            if (unit.canAct() && !stride.onFoot().contains(unit) && MovingStack.mustDismount(hq, unit) && !retiring) {
                hq.journal().note(unit, SideJournal.Deed.DISMOUNTED);
                phase.deploy(unit);
            }
        }
        return isFit() && leader.hex().equals(next);
    }

    private List<Hex> way(MovingStack stride, Area goal, Predicate<Hex> allowed) {
        return new RouteFinder(hq, stride, threats).to(goal, allowed, assaults);
    }

    /** Passes the waypoints that the leader has still before it, and says whether it is past the last. */
    boolean along(List<Waypoint> route) {
        UnitDuty duty = phase.duty(leader);
        UnitDuty.Role role = duty.role();
        Optional<Plan> plan = hq.plans().of(leader);
        while (duty.leg() < route.size()) {
            Ending ending = to(route.get(duty.leg()).area());
            boolean hasNewOrders = duty.role() != role || !hq.plans().of(leader).equals(plan);
            if (ending == Ending.STOPPED || hasNewOrders) {
                return false;
            }
            duty.passWaypoint();
            if (leader.allowance().spent() > 0 && isOver.getAsBoolean()) {
                return false;
            }
        }
        return true;
    }
}
