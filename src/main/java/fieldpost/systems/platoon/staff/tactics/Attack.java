package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Detours;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.FireEligibility;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** An attack by infantry or vehicles: advance together, beat down what is in the way, and assault it at good odds. */
record Attack(StaffPhase phase, Team team) {
    /** An enemy so near, and on the way, is dealt with before going on. */
    private static final int IN_THE_WAY = 3;

    private static final int NEAR_OBJECTIVE = 5;
    private static final int FIRING_LINE = 3;
    /** From here a platoon can assault within one move. */
    private static final int JUMPING_OFF = 2;

    private static final int MOST_BOUNDS = 6;
    private static final int BLOODY_NOSE = 4;

    private Headquarters hq() {
        return phase.hq();
    }

    void pressOn() {
        Optional<Hex> target = nextTarget();
        for (int bound = 0; bound < MOST_BOUNDS && target.isPresent() && storm(target.get()); bound++) {
            target = nextTarget();
        }
        if (target.isPresent() || !team.hasTakenObjective()) {
            cover();
        }
        if (target.isPresent()) {
            Hex hex = target.get();
            team.rearmostFirst().forEach(unit -> closeWith(unit, hex));
            team.units().forEach(phase::passWaypoints);
        } else if (team.hasTakenObjective()) {
            new Defence(phase, team).hold();
        } else {
            team.rearmostFirst().forEach(this::advance);
        }
        team.units()
                .forEach(unit -> phase.deployIfEnemyWithin(
                        unit, unit.isVehicle() ? unit.type().range() : IN_THE_WAY + 1));
    }

    /** Under fire, the foremost half of those that could advance fire instead, and the rest go past them. */
    private void cover() {
        List<Unit> able = Items.where(team.units(), unit -> unit.isFresh() && unit.isSteady());
        boolean isUnderFire = Items.any(team.units(), unit -> unit.wasFiredOnSince(hq().turn() - 1));
        boolean isCovered = Items.any(team.units(), phase::hasFired);
        if (isUnderFire && !isCovered) {
            List<Unit> covering = able.stream()
                    .filter(unit ->
                            phase.targetOf(unit).isPresent() && new StandingGround(hq(), unit).suits(unit.hex()))
                    .sorted(comparingInt(team::remaining))
                    .limit(able.size() / 2)
                    .toList();
            phase.fireAtWill(covering);
            covering.stream().filter(unit -> !unit.canAct()).forEach(unit -> phase.explain(unit, HaltReason.COVERING));
        }
    }

    private Optional<Hex> nextTarget() {
        Optional<Unit> foremost = Items.least(Items.where(team.units(), Unit::isOnMap), team::remaining);
        if (foremost.isEmpty()) {
            return Optional.empty();
        }
        Unit lead = foremost.get();
        int leg = phase.duty(lead).leg();
        int distance = hq().theatre().detours(team.task().objective(), lead).to(lead.hex());
        Detours.From walk = hq().theatre().detours(Area.of(lead.hex()), lead);
        boolean isClosing = leg >= team.waypointsOf(lead).size() && distance <= NEAR_OBJECTIVE;
        Area open = hq().boundaries().openTo(team.plan());
        List<Contact> inTheWay = hq().intelligence()
                .near(
                        lead.hex(),
                        IN_THE_WAY,
                        contact -> contact.current()
                                && UnitKind.of(contact) != UnitKind.VEHICLE
                                && team.task().remaining(leg, contact.hex()) < team.remaining(lead)
                                && walk.isDirect(contact.hex()));
        List<Hex> enemy =
                Items.map(Items.join(inTheWay, isClosing ? team.enemyOnObjective() : List.of()), Contact::hex);
        return Items.least(Items.where(enemy, open::contains), walk::to)
                .or(() -> isClosing && distance <= IN_THE_WAY
                        ? Items.least(team.unsearched().list(), walk::to)
                        : Optional.empty());
    }

    /** Assaults if the odds allow. Until they do, the line fires, those farthest from the target first. */
    private boolean storm(Hex target) {
        AssaultPlan storm = AssaultPlan.plan(team, target);
        while (!storm.hasOdds() && !hq().intelligence().isShaken(target)) {
            List<Unit> firers = nextFirers(storm);
            if (firers.isEmpty()) {
                return false;
            }
            phase.fire(firers, target);
            storm = AssaultPlan.plan(team, target);
        }
        return storm.launch();
    }

    /** A whole company if it can, but only a platoon of one that may yet be needed for the assault. */
    private List<Unit> nextFirers(AssaultPlan storm) {
        Hex target = storm.target();
        List<Unit> able = Items.where(
                        team.line(),
                        unit -> unit.hex().distanceTo(target)
                                        <= (team.units().contains(unit) ? JUMPING_OFF : FIRING_LINE)
                                && phase.isStaffs(unit)
                                && phase.targetOf(unit).equals(Optional.of(target))
                                && ((storm.party().contains(unit) && !mustStandOff(unit))
                                        || new ChangeOfGround(phase, unit)
                                                .place()
                                                .isEmpty()))
                .stream()
                .sorted(comparing((Unit unit) -> storm.party().contains(unit))
                        .thenComparingInt(unit -> -unit.hex().distanceTo(target)))
                .toList();
        if (able.isEmpty()) {
            return able;
        }
        Unit first = able.get(0);
        boolean isInParty = storm.party().contains(first);
        return isInParty && storm.canSpare(first)
                ? List.of(first)
                : able.stream()
                        .filter(unit -> storm.party().contains(unit) == isInParty)
                        .toList();
    }

    private boolean mustStandOff(Unit unit) {
        return new StandingGround(hq(), unit).danger(unit.hex()).equals(Optional.of(HaltReason.STOOD_OFF));
    }

    /** Comes up to where it can fire on the target, or assault it next turn. */
    private void closeWith(Unit unit, Hex target) {
        if (!mayGoForward(unit)) {
            return;
        }
        Detours.From fromTarget = hq().theatre().detours(Area.of(target), unit);
        List<Unit> near =
                Items.where(team.line(), other -> other.isSteady() && fromTarget.to(other.hex()) <= IN_THE_WAY);
        boolean canEnter = hq().theatre().canStand(unit.type(), target) && fromTarget.reaches(unit.hex());
        boolean isSafe =
                !hq().intelligence().seesEnemyAt(target) || hq().intelligence().isShaken(target);
        boolean isShelled = phase.isToBeShelled(target);
        boolean meansToAssault = canEnter && isSafe && !isShelled && AssaultPlan.mightDo(hq(), near, target);
        boolean presses = canEnter && !isShelled && AssaultPlan.outnumber(hq(), near, target);
        int range = meansToAssault ? 1 : presses ? JUMPING_OFF : FIRING_LINE;
        // A place from which it can only fire will not do for one that means to go in.
        ToIntFunction<Hex> away = canEnter ? fromTarget::to : target::distanceTo;
        Area line = firingLine(target, range).where(hex -> away.applyAsInt(hex) <= range);
        int distance = away.applyAsInt(unit.hex());
        boolean isMasked = hq().gunnery().isMasked(unit, target);
        boolean hasShot = !meansToAssault
                && phase.targetOf(unit)
                        .filter(hex ->
                                hex.distanceTo(unit.hex()) <= range && (!canEnter || fromTarget.isDirect(unit.hex())))
                        .isPresent();
        if ((distance > 1 || hq().theatre().isWading(unit.hex()))
                && !hasShot
                && (!line.contains(unit.hex()) || isMasked)) {
            Area nearer = line.where(hex -> away.applyAsInt(hex) < distance);
            Area goal = line.isEmpty() ? Area.of(target) : nearer.isEmpty() ? line : nearer;
            if (approach(march(unit), goal) == March.Ending.ARRIVED
                    && hq().journal().trail(unit).isEmpty()) {
                phase.explain(
                        unit,
                        new StandingGround(hq(), unit)
                                .danger(goal.nearestTo(unit.hex()))
                                .orElse(HaltReason.NO_ROOM));
            }
        } else if (meansToAssault
                && unit.isFresh()
                && unit.mode() != UnitMode.MOVE
                && phase.targetOf(unit).isEmpty()) {
            phase.actions().changeMode(unit, UnitMode.MOVE);
        } else if (hq().journal().trail(unit).isEmpty()) {
            phase.explain(
                    unit,
                    isShelled
                            ? HaltReason.OWN_SHELLS
                            : !canEnter
                                    ? HaltReason.NO_WAY
                                    : meansToAssault ? HaltReason.KEEPING_TOGETHER : HaltReason.ODDS);
        }
    }

    /** Ground that is all mined must still be entered. */
    private March.Ending approach(March march, Area place) {
        return hq().mines().enemy().containsAll(place) ? march.to(place) : march.near(place);
    }

    private Area firingLine(Hex target, int range) {
        Area open = hq().boundaries().openTo(team.plan());
        return Area.of(Items.where(
                hq().theatre().grid().within(target, range),
                hex -> !hex.equals(target)
                        && open.contains(hex)
                        && !hq().theatre().isWading(hex)
                        && !hq().intelligence().knowsOfEnemyWithin(hex, 0)
                        && hq().intelligence().sight().isClear(hex, target)
                        && !phase.isToBeShelled(hex)
                        && (!team.task().objective().contains(hex)
                                || team.plan().hasSwept(hex)
                                || hq().theatre().cover(hex).shelter() == 0)));
    }

    private void advance(Unit unit) {
        if (!mayGoForward(unit)) {
            return;
        }
        Area unsearched = team.unsearched();
        March march = march(unit).notInto(team.tooFarFor(unit).or(unsearched::contains));
        if (march.along(team.waypointsOf(unit))) {
            March.Ending ending =
                    unsearched.isEmpty() ? approach(march, team.task().objective()) : march.to(unsearched);
            if (ending == March.Ending.ARRIVED && hq().journal().trail(unit).isEmpty()) {
                phase.explain(unit, HaltReason.KEEPING_TOGETHER);
            }
        }
    }

    /** When the first to go forward are cut down, the rest do not follow them in the same turn. */
    private boolean mayGoForward(Unit unit) {
        int cutDown = Items.sum(
                team.units(),
                other -> hq().journal().trail(other).isEmpty()
                        ? 0
                        : other.kind().weight(hq().journal().losses(other)));
        if (team.mayAdvance(unit)
                && cutDown >= BLOODY_NOSE
                && phase.isEnemyWithin(unit, unit.isVehicle() ? 2 * NEAR_OBJECTIVE : NEAR_OBJECTIVE)) {
            phase.explain(unit, HaltReason.CHECKED);
            return false;
        }
        return team.mayAdvance(unit);
    }

    /** All but a heavy tank go to ground when fired on, and a vehicle stops when it has armour or guns in its sights. */
    private March march(Unit unit) {
        StandingGround ground = new StandingGround(hq(), unit);
        March march = new March(phase, unit)
                .byCoveredWays()
                .until(() -> hasHardwareInSights(unit) && ground.suits(unit.hex()));
        return unit.type().isHeavyArmour() ? march : march.untilFiredOn();
    }

    private boolean hasHardwareInSights(Unit unit) {
        return unit.isVehicle()
                && hq().gunnery()
                        .bestTarget(
                                unit,
                                hq().intelligence().near(unit.hex(), unit.type().range(), Contact::current))
                        .filter(contact -> FireEligibility.isUrgent(unit, contact))
                        .isPresent();
    }
}
