package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparing;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.List;
import java.util.stream.Stream;

/** Trucks with nobody aboard. They follow a march, wait behind an attack or a defence, and keep away from the enemy. */
record EmptyTrucks(StaffPhase phase, Team team) {
    // Hexes from the enemy: that no cover makes safe, and within which he must not see them in the open.
    private static final int TOO_NEAR = 4;
    private static final int IN_RANGE = 10;
    /** Hexes: from a place that is being defended, and ahead of the troops on a march. */
    private static final int CLEAR_OF = 2;

    private Headquarters hq() {
        return phase.hq();
    }

    void keepSafe() {
        for (Unit truck : team.units()) {
            if (!team.mayAdvance(truck)) {
                continue;
            }
            if (!isSafe(truck, truck.hex())) {
                retire(truck);
            } else if (drivesOn()) {
                follow(truck);
            } else {
                phase.explain(truck, HaltReason.PARKED);
                phase.deploy(truck);
            }
        }
    }

    private List<Unit> troops() {
        return hq().plans().members(team.plan()).stream()
                .filter(unit -> !unit.type().isTruck())
                .toList();
    }

    private boolean drivesOn() {
        return team.plan().type() == OpsheetType.MOVE
                || (team.task().hasOwnObjective() && troopsWithTheSameTask().isEmpty())
                || troops().isEmpty();
    }

    private List<Unit> troopsWithTheSameTask() {
        return troops().stream()
                .filter(unit ->
                        unit.isOnMap() && hq().plans().taskOf(team.plan(), unit).equals(team.task()))
                .toList();
    }

    private void follow(Unit truck) {
        if (hq().standoffs().halts(truck)) {
            phase.explain(truck, HaltReason.HALTED_BY_CONTACT);
            return;
        }
        int foremost =
                troopsWithTheSameTask().stream().mapToInt(team::remaining).min().orElse(0);
        int limit = Math.min(team.remaining(truck), foremost - CLEAR_OF);
        March march = new March(phase, truck)
                .until(() -> !isSafe(truck, truck.hex()))
                .notInto(hex -> !isSafe(truck, hex)
                        || team.task().remaining(phase.duty(truck).leg(), hex) < limit);
        if (march.along(team.task().route()) && march.occupy(team.task().objective()) == March.Ending.ARRIVED) {
            phase.deploy(truck);
        }
    }

    /** To the nearest safe hex, in cover if some is near; failing that, as far from the enemy as it can. */
    private void retire(Unit truck) {
        March march = new March(phase, truck).byCoveredWays().closingUp();
        StandingGround ground = new StandingGround(hq(), truck);
        Hex front = hq().side().front();
        march.withinOneMove(IN_RANGE).stream()
                .filter(hex -> ground.suits(hex)
                        && !phase.isToBeShelled(hex)
                        && !hq().wire().catches(hex))
                .max(comparing((Hex hex) -> isSafe(truck, hex))
                        .thenComparingInt(hex -> isSafe(truck, hex)
                                ? 0
                                : threatsTo(hex).mapToInt(hex::distanceTo).min().orElse(0))
                        .thenComparingDouble(
                                hex -> 2 * hq().theatre().cover(hex).shelter()
                                        - hex.distanceTo(truck.hex())
                                        + 0.5 * hex.distanceTo(front)))
                .ifPresent(hex -> march.to(Area.of(hex)));
        phase.explain(truck, HaltReason.KEPT_BACK);
        phase.deploy(truck);
    }

    private boolean isSafe(Unit truck, Hex hex) {
        boolean isUnderFire = truck.isAt(hex) && truck.wasFiredOnSince(hq().turn() - 1);
        boolean isInTheLine = team.plan().type().isDefence()
                && !drivesOn()
                && !team.task().objective().isEmpty()
                && team.task().objective().distanceTo(hex) <= CLEAR_OF;
        return !isUnderFire
                && !isInTheLine
                && threatsTo(hex)
                        .noneMatch(threat -> threat.distanceTo(hex) <= TOO_NEAR
                                || (hq().theatre().cover(hex).shelter() == 0
                                        && hq().intelligence().sight().isClear(threat, hex)));
    }

    /** The known enemy in range, and an attack's objective until the side is in it. */
    private Stream<Hex> threatsTo(Hex hex) {
        Area objective = team.task().objective();
        boolean isHostile = team.plan().type() == OpsheetType.ATTACK
                && !objective.isEmpty()
                && !drivesOn()
                && hq().roster().in(objective).isEmpty();
        return Stream.concat(
                hq().intelligence().near(hex, IN_RANGE, contact -> !UnitKind.isTrucks(contact)).stream()
                        .map(Contact::hex),
                isHostile && objective.distanceTo(hex) <= IN_RANGE
                        ? Stream.of(objective.nearestTo(hex))
                        : Stream.empty());
    }
}
