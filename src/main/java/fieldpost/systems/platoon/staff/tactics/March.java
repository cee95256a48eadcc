package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.PathFinder;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.MovingStack;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.UnitTask;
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
    private boolean closesUp;
    private boolean evenIfSuppressed;
    /** The field before which it waits for pioneers. */
    private Area beingCleared = Area.NONE;

    private int firedOnBefore = Integer.MAX_VALUE;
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
        cautious = plan.isCautious();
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
        return evenIfSuppressed().acrossBoundaries();
    }

    March evenIfSuppressed() {
        evenIfSuppressed = true;
        return this;
    }

    /** It may enter its goal although the enemy is spotted there. */
    March assaulting(boolean allowed) {
        assaults = allowed;
        return this;
    }

    /** For an assault, or as it was told: it goes to the very hex, whatever the crowd or the danger there. */
    March closingUp() {
        closesUp = true;
        return this;
    }

    /** It goes to ground when it is fired on, in the first hex that suits it. */
    March untilFiredOn() {
        firedOnBefore = hq.journal().timesFiredOn(leader);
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
        // A move that even the suppressed may make is to safety, and needs no orders.
        if (!isFit() || (!evenIfSuppressed && Items.any(stack, phase::awaitsOrders))) {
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

    /** To a place, or as near as there is room. */
    Ending near(Area place) {
        return to(closesUp ? place : ground().roomAt(place, zone));
    }

    /** The same, to stay: once it has its post there, it keeps it. */
    Ending occupy(Area place) {
        UnitDuty duty = phase.duty(leader);
        if (duty.post()
                .filter(post -> leader.isAt(post) && place.distanceTo(post) <= Spacing.WIDEST_RING)
                .isPresent()) {
            return Ending.ARRIVED;
        }
        boolean isEnemyHeld = place.all(hq.intelligence()::seesEnemyAt);
        Ending ending = isEnemyHeld || closesUp
                ? to(place)
                : to(ground().roomAt(place, zone.minus(ground().postsOfOtherGuns())));
        if (ending == Ending.ARRIVED) {
            duty.takePost(leader.hex());
        }
        return ending;
    }

    /** The hexes, up to some distance, to which it could go in this turn. */
    Area withinOneMove(int hexes) {
        Hex start = leader.hex();
        return stride().withinOneMove(
                        leader,
                        hex -> start.distanceTo(hex) <= hexes
                                && open.contains(hex)
                                && !hq.intelligence().knowsOfEnemyWithin(hex, 0));
    }

    /** The way that it would take, for planning. It may end short of a goal that takes more than some effort. */
    List<Hex> wayTo(Area goal, int radius, int mostEffort) {
        Hex start = leader.hex();
        return new RouteFinder(hq, stride(), threats)
                .to(goal, hex -> start.distanceTo(hex) <= radius && open.contains(hex), assaults, mostEffort);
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
        return Items.all(
                stack,
                unit -> unit.canAct()
                        && unit.hex().equals(leader.hex())
                        && (unit.isSteady() || (evenIfSuppressed && !unit.isBroken())));
    }

    private StandingGround ground() {
        return new StandingGround(hq, leader);
    }

    private Ending walk(Area goal, boolean inZone) {
        MovingStack stride = stride();
        List<Hex> way =
                goal.contains(leader.hex()) ? List.of() : way(stride, goal, hex -> !inZone || zone.contains(hex));
        beingCleared = retiring
                        || closesUp
                        || hq.mines().enemy().isEmpty()
                        || !hq.mines().enemy().overlaps(Area.of(way))
                ? Area.NONE
                : new Breach(phase, leader).arrange(way.subList(0, stride.reach(way)));
        if (!beingCleared.isEmpty() && (!isFit() || phase.isInstructed(leader))) {
            return Ending.STOPPED;
        }
        Optional<MarchHalt.Early> early = closesUp
                ? Optional.empty()
                : new MarchHalt(stride, way, goal, (from, to) -> objection(from, to, goal, inZone)).early(!inZone);
        for (Hex next : early.map(MarchHalt.Early::steps).orElse(way)) {
            Optional<HaltReason> objection = objection(leader.hex(), next, goal, inZone);
            if (objection.isPresent()) {
                return stop(objection.get());
            }
            if (!step(stride, next) || halts()) {
                return goal.contains(leader.hex()) ? Ending.ARRIVED : Ending.STOPPED;
            }
        }
        if (goal.contains(leader.hex())) {
            return Ending.ARRIVED;
        }
        return early.isPresent() ? stop(early.get().reason()) : nearest(goal);
    }

    private boolean halts() {
        return isOver.getAsBoolean()
                || (hq.journal().timesFiredOn(leader) > firedOnBefore && ground().suits(leader.hex()));
    }

    private Optional<HaltReason> objection(Hex from, Hex next, Area goal, boolean inZone) {
        if (inZone && !open.contains(next)) {
            return Optional.of(HaltReason.BOUNDARY);
        } else if (!closesUp && !retiring && phase.isToBeShelled(next) && !phase.isToBeShelled(from)) {
            return Optional.of(HaltReason.OWN_SHELLS);
        } else if (!retiring
                && hq.plans()
                        .of(leader)
                        .filter(plan -> phase.isTooLateToPass(plan, from, next))
                        .isPresent()) {
            return Optional.of(HaltReason.NEIGHBOUR_MOVING);
        } else if (beingCleared.contains(next) && hq.mines().enemy().contains(next)) {
            return Optional.of(HaltReason.AWAITING_PIONEERS);
        } else if (isTooFar.test(next)) {
            return Optional.of(HaltReason.KEEPING_TOGETHER);
        }
        return hq.intelligence().seesEnemyAt(next) && !(assaults && goal.contains(next))
                ? Optional.of(HaltReason.ENEMY_IN_THE_WAY)
                : Optional.empty();
    }

    private Ending nearest(Area goal) {
        Hex aim = goal.nearestTo(leader.hex());
        boolean enemy = hq.intelligence().anyNear(leader.hex(), 1, Contact::current)
                || hq.intelligence().seesEnemyAt(aim);
        stop(
                enemy
                        ? HaltReason.ENEMY_IN_THE_WAY
                        : hq.roster().hasRoom(aim, Unit.steps(stack)) ? HaltReason.NO_WAY : HaltReason.NO_ROOM);
        return Ending.NEAREST;
    }

    /** A reason is owed only by a unit that has not moved, or is stopped by a rule. */
    private Ending stop(HaltReason reason) {
        Items.where(
                        stack,
                        unit -> reason == HaltReason.BOUNDARY
                                || hq.journal().trail(unit).isEmpty())
                .forEach(unit -> phase.explain(unit, reason));
        return Ending.STOPPED;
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
        boolean ready = Items.all(
                stack,
                unit -> unit.mode() == UnitMode.MOVE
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
        return new RouteFinder(hq, stride, threats).to(goal, allowed, assaults, PathFinder.ANY_COST);
    }

    /** Passes the waypoints that the leader has still before it, and says whether it is past the last. */
    boolean along(List<Waypoint> route) {
        UnitDuty duty = phase.duty(leader);
        UnitDuty.Role role = duty.role();
        Optional<Plan> plan = hq.plans().of(leader);
        Optional<UnitTask> task = plan.map(followed -> hq.plans().taskOf(followed, leader));
        while (duty.leg() < route.size()) {
            Ending ending = near(route.get(duty.leg()).area());
            boolean hasNewOrders = duty.role() != role
                    || !hq.plans().of(leader).equals(plan)
                    || !plan.map(followed -> hq.plans().taskOf(followed, leader))
                            .equals(task);
            if (ending == Ending.STOPPED || hasNewOrders) {
                return false;
            }
            duty.passWaypoint();
            if (leader.allowance().spent() > 0 && halts()) {
                return false;
            }
        }
        return true;
    }
}
