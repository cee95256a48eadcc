package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journey;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Ride;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the staff does with one formation's carriers before its other units move: it loads, drives and unloads them. */
record MountedMarch(StaffPhase phase, String formation) {
    /** A carrier that has not moved for one of these reasons will get no farther. */
    private static final Set<HaltReason> STUCK =
            EnumSet.of(HaltReason.KEEPING_TOGETHER, HaltReason.ENEMY_IN_THE_WAY, HaltReason.NO_WAY);

    private Headquarters hq() {
        return phase.hq();
    }

    void make() {
        List<Unit> carriers = hq().roster()
                .of(formation, unit -> unit.isOnMap() && unit.type().isCarrier());
        if (carriers.isEmpty()) {
            return;
        }
        hq().roster()
                .of(formation, unit -> unit.isCarried() || new Loading(phase).isToLoad(unit))
                .forEach(new InstructionRunner(phase)::carryOut);
        new Mounting(phase).mountWhereQuicker(formation);
        carriers.stream()
                .sorted(comparingInt(carrier -> phase.journeyOf(carrier)
                        .map(way -> way.goal().distanceTo(carrier.hex()))
                        .orElse(0)))
                .toList()
                .forEach(this::drive);
    }

    private List<Unit> loadsOf(Unit carrier) {
        return hq().roster().aboard(carrier);
    }

    private void drive(Unit carrier) {
        if (loadsOf(carrier).isEmpty() || phase.isInstructed(carrier)) {
            return;
        }
        if (loadsOf(carrier).stream()
                .anyMatch(load -> phase.duty(load).nextInstruction().isPresent())) {
            phase.explain(carrier, HaltReason.AWAITING_LOAD);
        } else if (travel(carrier) && !new Departure(phase).drivesOut(carrier)) {
            putDown(carrier, load -> true);
        }
        if (!loadsOf(carrier).isEmpty()) {
            carrier.finish();
        }
    }

    /** Those that were told to load in this turn stay aboard. */
    private void putDown(Unit carrier, Predicate<Unit> which) {
        loadsOf(carrier).stream()
                .filter(which.and(load -> !phase.isInstructed(load)))
                .toList()
                .forEach(phase.actions()::unload);
    }

    /** Says whether the ride is over. */
    private boolean travel(Unit carrier) {
        Optional<Plan> plan = hq().plans().of(carrier);
        if (plan.isPresent() && phase.duty(carrier).isFallingBack()) {
            putDown(
                    carrier,
                    load -> !hq().plans().of(load).equals(plan)
                            || !phase.duty(load).isFallingBack());
            return fallBack(carrier, plan.get());
        }
        putDown(carrier, load -> phase.duty(load).isFallingBack());
        Optional<Journey> own = phase.journeyOf(carrier);
        if (own.isEmpty()) {
            phase.explain(carrier, HaltReason.NO_ORDERS);
            return loadsOf(carrier).stream()
                    .anyMatch(load -> phase.journeyOf(load).isPresent() || hq().isInContact(load));
        }
        // It goes where its load is bound. With a load of another opsheet it goes its own way.
        Unit guide = loadsOf(carrier).stream()
                .filter(load -> phase.journeyOf(load)
                        .filter(way -> way.plan().equals(own.get().plan()))
                        .isPresent())
                .findFirst()
                .orElse(carrier);
        return !loadsOf(carrier).isEmpty() && follow(carrier, guide);
    }

    private boolean fallBack(Unit carrier, Plan plan) {
        UnitDuty duty = phase.duty(carrier);
        boolean isStopped = isStopped(carrier);
        if (!isStopped) {
            new Withdrawal(phase).fallBack(carrier, plan);
            loadsOf(carrier).forEach(load -> phase.duty(load).change(duty.role(), duty.leg()));
        }
        return isStopped || duty.role() == UnitDuty.Role.RALLIED;
    }

    private boolean isStopped(Unit carrier) {
        return !carrier.isSteady() || hq().journal().did(carrier, SideJournal.Deed.RECOVERED);
    }

    /** Leg by leg. Says whether the ride is over. */
    private boolean follow(Unit carrier, Unit guide) {
        Journey journey = phase.journeyOf(guide).orElseThrow();
        putDown(
                carrier,
                load -> phase.journeyOf(load)
                        .filter(way -> way.plan().equals(journey.plan()) && !way.isSameWay(journey))
                        .isPresent());
        Ride ride = new Ride(hq(), carrier, journey);
        BooleanSupplier mustGetDown = () -> isStopped(carrier)
                || carrier.wasFiredOnSince(hq().turn() - 1)
                || hq().standoffs().halts(guide)
                || ride.endsAt(carrier.hex());
        if (mustGetDown.getAsBoolean() || !ride.goesOn()) {
            return true;
        } else if (journey.plan().conditions().hold(guide)
                || journey.plan().conditions().hold(carrier)) {
            phase.explain(carrier, HaltReason.CONDITION_HOLDS);
            return false;
        }
        Area leg = journey.legs().get(0);
        March.Ending ending = new March(phase, carrier)
                .under(journey.plan())
                .until(mustGetDown)
                .notInto(hq().mines().enemy()::contains)
                .near(leg);
        if (!guide.isOnMap() || loadsOf(carrier).isEmpty() || !isOn(guide, journey)) {
            return false;
        } else if (ending == March.Ending.STOPPED) {
            return mustGetDown.getAsBoolean()
                    || !ride.goesOn()
                    || hq().journal().reason(carrier).filter(STUCK::contains).isPresent();
        } else if (journey.legs().size() == 1 || leg.distanceTo(carrier.hex()) > Ride.NEAR_ENOUGH) {
            return true;
        }
        Stream.concat(Stream.of(carrier), loadsOf(carrier).stream())
                .filter(unit -> isOn(unit, journey))
                .toList()
                .forEach(unit -> phase.duty(unit).passWaypoint());
        return (!guide.equals(carrier) && !guide.isCarried()) || follow(carrier, guide);
    }

    /** A condition may have sent it elsewhere meanwhile. */
    private boolean isOn(Unit unit, Journey journey) {
        return phase.journeyOf(unit).filter(journey::isSameWay).isPresent();
    }
}
