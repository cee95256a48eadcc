package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Plans;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.UnitTask;
import java.util.List;
import java.util.function.Predicate;

/** The units of one company and arm that have the same task under an opsheet, and so act together. */
record Team(StaffPhase phase, Plan plan, UnitTask task, Arm arm, List<Unit> units) {

    /** A unit so far behind is not waited for. */
    private static final int STRAGGLING = 8;

    private static final int SPREAD = 2;

    enum Arm {
        FOOT,
        ARMOUR,
        WEAPONS,
        MORTARS,
        OBSERVERS,
        TRUCKS;

        boolean isWeapons() {
            return this == WEAPONS || this == MORTARS;
        }
    }

    static Arm usualArm(Unit unit) {
        return switch (unit.kind()) {
            case INFANTRY -> Arm.FOOT;
            case VEHICLE -> unit.type().isTruck() ? Arm.TRUCKS : Arm.ARMOUR;
            case OBSERVER -> Arm.OBSERVERS;
            case MACHINE_GUN, GUN, AT_GUN -> Arm.WEAPONS;
            case MORTAR -> Arm.MORTARS;
        };
    }

    /** Whatever is told to support by fire acts as a weapon, unless it must first take the place to do it from. */
    static Arm armOf(Headquarters hq, Unit unit) {
        boolean supports = hq.plans()
                .of(unit)
                .filter(plan -> {
                    UnitTask task = hq.plans().taskOf(plan, unit);
                    return !task.support().isEmpty()
                            && (task.isSupportOnly()
                                    || plan.type() != OpsheetType.ATTACK
                                    || hq.intelligence().in(task.objective()).isEmpty());
                })
                .isPresent();
        return supports && usualArm(unit).compareTo(Arm.WEAPONS) < 0 ? Arm.WEAPONS : usualArm(unit);
    }

    static Team around(StaffPhase phase, Unit unit, Plan plan) {
        Plans plans = phase.hq().plans();
        UnitTask task = plans.taskOf(plan, unit);
        List<Unit> units = phase.hq()
                .roster()
                .companyOf(
                        unit,
                        other -> other.isOnMap()
                                && plans.of(other).orElse(null) == plan
                                && usualArm(other) == usualArm(unit)
                                && plans.duty(other).role() == plans.duty(unit).role()
                                && plans.taskOf(plan, other).equals(task)
                                && phase.isStaffs(other));
        return new Team(phase, plan, task, armOf(phase.hq(), unit), units);
    }

    Headquarters hq() {
        return phase.hq();
    }

    /** Weapons cover an attack until it is over. Mortars stay behind the other troops, unless they are given a place. */
    boolean supportsByFire() {
        return arm.isWeapons()
                && (!task.support().isEmpty()
                        || (arm == Arm.MORTARS && !task.hasOwnObjective() && hasOtherTroops())
                        || (plan.type() == OpsheetType.ATTACK && !hasTakenObjective()));
    }

    private boolean hasOtherTroops() {
        return Items.any(hq().plans().members(plan), unit -> usualArm(unit).compareTo(Arm.MORTARS) < 0);
    }

    /** Whether a unit is still the opsheet's to move forward. If a condition holds it, it says so. */
    boolean mayAdvance(Unit unit) {
        if (!unit.canAct() || !unit.isSteady() || !isUnderWay(unit)) {
            return false;
        }
        if (plan.conditions().hold(unit)) {
            phase.explain(unit, HaltReason.CONDITION_HOLDS);
        }
        return !plan.conditions().hold(unit);
    }

    private boolean isUnderWay(Unit unit) {
        UnitDuty duty = phase.duty(unit);
        return unit.isOnMap()
                && hq().plans().of(unit).orElse(null) == plan
                && !duty.isFallingBack()
                && duty.role() != UnitDuty.Role.IN_RESERVE;
    }

    /** The opsheet's infantry and vehicles that are bound for the same objective. */
    List<Unit> line() {
        return Items.where(hq().plans().members(plan), this::isInLine);
    }

    private boolean isInLine(Unit unit) {
        return usualArm(unit).compareTo(Arm.WEAPONS) < 0
                && isUnderWay(unit)
                && armOf(hq(), unit) != Arm.WEAPONS
                && hq().plans().taskOf(plan, unit).objective().equals(task.objective());
    }

    int remaining(Unit unit) {
        return hq().plans().taskOf(plan, unit).remaining(phase.duty(unit).leg(), unit.hex());
    }

    List<Unit> rearmostFirst() {
        return units.stream()
                .filter(Unit::isOnMap)
                .sorted(comparingInt(unit -> -remaining(unit)))
                .toList();
    }

    /** Hexes that would put a unit too far ahead of comrades who have had their turn, or of the arm that it follows. */
    Predicate<Hex> tooFarFor(Unit unit) {
        int own = remaining(unit);
        int behindComrades = units.stream()
                .filter(other -> !other.equals(unit) && isUnderWay(other) && hasHadItsTurn(other) && isGettingOn(other))
                .mapToInt(this::remaining)
                .filter(theirs -> theirs <= own + STRAGGLING)
                .max()
                .orElse(0);
        int behindLeaders = line().stream()
                .filter(other -> usualArm(other).compareTo(arm) < 0
                        && (arm.isWeapons() || isGettingOn(other))
                        && hq().plans().taskOf(plan, other).equals(task))
                .mapToInt(this::remaining)
                .min()
                .orElse(0);
        int limit = arm.isWeapons() ? behindLeaders + 1 : Math.max(behindComrades, behindLeaders) - SPREAD;
        Hex start = unit.hex();
        boolean hasInfantry = arm == Arm.ARMOUR && hasInfantryWithin(start, STRAGGLING);
        return hex -> task.remaining(phase.duty(unit).leg(), hex) < Math.min(limit, own)
                || (hasInfantry && isCloseCountryAhead(start, hex) && !hasInfantryWithin(hex, SPREAD));
    }

    /** A reinforcement has spent some of its move in waiting for its place in the column. */
    private boolean hasHadItsTurn(Unit unit) {
        boolean isEntering = unit.canAct()
                && hq().journal().did(unit, SideJournal.Deed.ARRIVED)
                && hq().journal().trail(unit).isEmpty();
        return !unit.isFresh() && !isEntering;
    }

    /** Cover in which the enemy may be lying. */
    private boolean isCloseCountryAhead(Hex tank, Hex hex) {
        return hq().theatre().cover(hex).shelter() > 0
                && (task.objective().distanceTo(hex) <= 1 || hq().intelligence().knowsOfEnemyWithin(hex, SPREAD))
                && task.objective().distanceTo(hex) < task.objective().distanceTo(tank);
    }

    /** Of the line, and not stuck. */
    boolean hasInfantryWithin(Hex hex, int hexes) {
        return hq().roster()
                .anyNear(
                        hex,
                        hexes,
                        unit -> usualArm(unit) == Arm.FOOT
                                && unit.formation().equals(plan.formation())
                                && isInLine(unit)
                                && isGettingOn(unit));
    }

    private boolean isGettingOn(Unit unit) {
        return hq().journal()
                .reason(unit)
                .filter(reason -> reason != HaltReason.SHAKEN
                        && reason != HaltReason.CHECKED
                        && reason != HaltReason.COVERING
                        && reason != HaltReason.ODDS
                        && reason != HaltReason.OWN_SHELLS)
                .isEmpty();
    }

    List<Contact> enemyOnObjective() {
        return hq().intelligence().in(task.objective());
    }

    /** The objective's cover that nobody has yet looked into, where an enemy could lie unseen. */
    Area unsearched() {
        if (task.objective().size() > UnitTask.SEARCHABLE) {
            return Area.NONE;
        }
        Area open = hq().boundaries().openTo(plan);
        Area left = task.objective()
                .where(hex -> !plan.hasSwept(hex)
                        && open.contains(hex)
                        && hq().theatre().cover(hex).shelter() > 0);
        List<Unit> line = left.isEmpty() ? List.of() : line();
        return left.where(hex -> Items.any(line, unit -> hq().theatre().canStand(unit.type(), hex)));
    }

    boolean hasTakenObjective() {
        return enemyOnObjective().isEmpty()
                && unsearched().isEmpty()
                && (Items.any(
                                hq().plans().members(plan),
                                unit -> unit.canHoldGround()
                                        && hq().roster().hasReached(unit, task.objective())
                                        && phase.duty(unit).leg()
                                                >= waypointsOf(unit).size())
                        || Items.any(line(), this::holdsFromBeside));
    }

    /** An objective may be held from a post beside it. The way there, however long, must not make it untaken. */
    private boolean holdsFromBeside(Unit unit) {
        return plan.type() == OpsheetType.ATTACK
                && phase.duty(unit)
                        .post()
                        .filter(post -> task.objective().distanceTo(post) <= 1)
                        .isPresent()
                && task.objective().any(plan::hasSwept);
    }

    /** An attack's route, less any waypoints at its end that are part of the objective itself. */
    List<Waypoint> waypointsOf(Unit unit) {
        List<Waypoint> route = hq().plans().taskOf(plan, unit).route();
        int length = route.size();
        while (length > 0 && route.get(length - 1).area().overlaps(task.objective())) {
            length--;
        }
        return route.subList(0, length);
    }
}
