package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.staff.FireEligibility;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty.Role;
import fieldpost.systems.platoon.staff.cards.DefaultOrders;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Moves and fires a side's units in its action phase, knowing only what its headquarters knows. */
public final class Staff {
    private static final int CLOSE = 3;

    private final Headquarters hq;
    private final StaffPhase phase;
    private final InstructionRunner instructions;

    /** A unit is looked at once for each part that it has; a condition may give it a new one. */
    private record Part(Unit unit, Optional<Plan> plan, Role role, Optional<Clause.Task> given) {}

    private final Set<Part> played = new HashSet<>();
    /** The formations whose carriers have had their turn. */
    private final Set<String> driven = new HashSet<>();

    /** The order of play, which holds until the plans are revised. */
    private Iterator<Unit> queue = Collections.emptyIterator();

    private int queuedAt = -1;

    public Staff(Headquarters hq, UnitActions actions) {
        this.hq = hq;
        this.phase = new StaffPhase(hq, actions);
        this.instructions = new InstructionRunner(phase);
    }

    public void act() {
        hq.roster().where(unit -> unit.canAct() && mustRecover(unit)).forEach(this::recover);
        instructions.fire();
        hq.plans()
                .where(plan -> plan.isActive() && plan.type() == OpsheetType.ATTACK)
                .forEach(plan -> new SmokeScreen(phase, plan).lay());
        phase.fireAtWill(hq.roster().where(this::firesFirst));
        for (Optional<Unit> next = nextUnit(); next.isPresent(); next = nextUnit()) {
            Unit unit = next.get();
            if (driven.add(unit.formation())) {
                new MountedMarch(phase, unit.formation()).make();
            }
            if (unit.canAct() && (!unit.isCarried() || phase.isInstructed(unit))) {
                play(unit);
            }
        }
        hq.roster()
                .where(unit -> unit.isCarried() && hq.journal().trail(unit).isEmpty())
                .forEach(unit -> phase.explain(unit, HaltReason.ABOARD));
        hq.roster().where(Unit::canAct).forEach(unit -> new ChangeOfGround(phase, unit).make());
        phase.fireAtWill(hq.roster().where(unit -> !phase.isInstructed(unit)));
        if (hq.rules().command().byCards()) {
            new DefaultOrders(hq)
                    .revertOnObjectives(
                            unit -> Team.around(phase, unit, hq.plans().of(unit).orElseThrow())
                                    .hasTakenObjective());
        }
    }

    /** A suppressed unit can still fall back, leave shelled ground, or fire if it is told to. */
    private boolean mustRecover(Unit unit) {
        if (unit.isSteady() || unit.isBroken()) {
            return unit.isBroken();
        }
        boolean hasBetterToDo = phase.duty(unit).role() == Role.WITHDRAWING
                || hq.standoffs().mustRetreat(unit)
                || instructions.isToFire(unit)
                || new ChangeOfGround(phase, unit).place().isPresent();
        return !hasBetterToDo;
    }

    private void recover(Unit unit) {
        phase.actions().recover(unit);
        phase.explain(unit, HaltReason.SHAKEN);
    }

    /** Weapons in position fire before anyone moves, and guns and tanks take on their like before all else. */
    private boolean firesFirst(Unit unit) {
        Optional<Plan> plan = hq.plans().of(unit).filter(each -> each.type() != OpsheetType.MOVE);
        if (!unit.canFire()
                || plan.isEmpty()
                || phase.isInstructed(unit)
                || phase.duty(unit).isFallingBack()
                || phase.assemblyFor(unit).isPresent()) {
            return false;
        }
        boolean isWeapon = Team.armOf(hq, unit).isWeapons();
        boolean isInPosition =
                isWeapon && (!Shot.isDirect(unit) || phase.duty(unit).post().equals(Optional.of(unit.hex())));
        boolean shouldFire = isInPosition
                || ((isWeapon || unit.type().gun() > 0)
                        && phase.contactFor(unit)
                                .filter(target -> FireEligibility.isUrgent(unit, target)
                                        || (isWeapon && target.hex().distanceTo(unit.hex()) <= CLOSE))
                                .isPresent());
        return shouldFire && new ChangeOfGround(phase, unit).place().isEmpty();
    }

    private Optional<Unit> nextUnit() {
        if (queuedAt != hq.plans().revision()) {
            queuedAt = hq.plans().revision();
            queue = orderOfPlay().iterator();
        }
        while (queue.hasNext()) {
            Unit unit = queue.next();
            if (isToPlay(unit)) {
                return Optional.of(unit);
            }
        }
        return Optional.empty();
    }

    /** Passing units go before those they pass; then foot before tanks before weapons, as each keeps pace with those. */
    private List<Unit> orderOfPlay() {
        List<Plan> passing =
                hq.plans().where(plan -> !hq.boundaries().hostsOf(plan).isEmpty());
        Map<Plan, Long> passedBy = passing.stream()
                .flatMap(plan -> hq.boundaries().hostsOf(plan).stream())
                .collect(groupingBy(host -> host, counting()));
        record Place(long passedBy, Team.Arm arm, Unit unit) {}
        return hq.roster().where(this::isToPlay).stream()
                .map(unit -> new Place(
                        hq.plans()
                                .of(unit)
                                .filter(passing::contains)
                                .map(plan -> passedBy.getOrDefault(plan, 0L))
                                .orElse(Long.MAX_VALUE),
                        Team.usualArm(unit),
                        unit))
                .sorted(comparingLong(Place::passedBy).thenComparing(Place::arm))
                .map(Place::unit)
                .toList();
    }

    private boolean isToPlay(Unit unit) {
        return unit.canAct() && !played.contains(partOf(unit));
    }

    private Part partOf(Unit unit) {
        Optional<Plan> plan = hq.plans().of(unit);
        return new Part(
                unit,
                plan,
                phase.duty(unit).role(),
                plan.flatMap(each -> each.conditions().taskGivenTo(unit)));
    }

    private void play(Unit unit) {
        played.add(partOf(unit));
        Optional<Plan> plan = hq.plans().of(unit);
        Optional<Plan> next = phase.assemblyFor(unit);
        if (hq.standoffs().mustRetreat(unit) && next.isEmpty()) {
            new Withdrawal(phase).retreat(unit);
        } else if (phase.isInstructed(unit)) {
            instructions.carryOut(unit);

        } else if (next.isPresent()) {
            assemble(unit, next.get());
        } else if (plan.isEmpty()) {
            if (hq.roamsFree(unit)) {
                new ObserverPosition(phase).watchTargets(unit);
            } else {
                phase.explain(unit, HaltReason.NO_ORDERS);
            }
        } else if (phase.duty(unit).isFallingBack()) {
            new Withdrawal(phase).fallBack(unit, plan.get());
        } else if (phase.duty(unit).role() == Role.IN_RESERVE) {
            Area place = Area.of(plan.get().reservePlaceOf(unit).orElse(unit.hex()));
            waitThere(unit, new March(phase, unit).occupy(place), HaltReason.IN_RESERVE);
        } else {
            follow(Team.around(phase, unit, plan.get()));
        }
    }

    private void follow(Team team) {
        team.units().forEach(unit -> played.add(partOf(unit)));
        Departure departure = new Departure(phase);
        if (departure.marchesOut(team)) {
            new MarchColumn(phase, team).march();
        } else if (team.arm() == Team.Arm.OBSERVERS) {
            team.units().forEach(observer -> observe(observer, team));
        } else if (team.arm() == Team.Arm.TRUCKS) {
            new EmptyTrucks(phase, team).keepSafe();
        } else if (team.plan().type() == OpsheetType.MOVE
                && team.task().support().isEmpty()) {
            new MarchColumn(phase, team).march();
        } else if (team.supportsByFire()) {
            new SupportByFire(phase, team).takePosts();
        } else if (team.plan().type() == OpsheetType.ATTACK && !team.hasTakenObjective()) {
            new Attack(phase, team).pressOn();
        } else {
            new Defence(phase, team).hold();
        }
        Area exit = departure.exitOf(team);
        for (Unit unit : team.units()) {
            if (!phase.duty(unit).isFallingBack()) {
                departure.leaveIfAt(unit, exit);
            }
        }
    }

    private void observe(Unit observer, Team team) {
        ObserverPosition viewpoint = new ObserverPosition(phase);
        if (team.plan().hasTaskFor(observer)) {
            viewpoint.carryOut(observer, team);
        } else if (!viewpoint.watchTargets(observer)) {
            viewpoint.accompany(
                    observer,
                    hq.plans().members(team.plan()).stream()
                            .filter(unit -> !phase.duty(unit).isFallingBack())
                            .toList());
        }
    }

    private void assemble(Unit unit, Plan next) {
        Area place = Area.of(next.sheet().assembly().orElseThrow());
        waitThere(unit, new March(phase, unit).under(next).near(place), HaltReason.ASSEMBLING);
    }

    private void waitThere(Unit unit, March.Ending ending, HaltReason reason) {
        if (ending != March.Ending.STOPPED) {
            phase.deploy(unit);
            phase.explain(unit, reason);
        }
    }
}
