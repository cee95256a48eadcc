package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.map.Area;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Duty;
import fieldpost.systems.platoon.staff.Reason;
import fieldpost.systems.platoon.staff.Standoffs;

/** A move: the company marches along the route, foremost first, and stops at the objective. */
record Column(Phase phase, Team team) {
    void march() {
        team.units().stream()
                .filter(Unit::isOnMap)
                .sorted(comparingInt(team::remaining))
                .toList()
                .forEach(this::march);
    }

    private void march(Unit unit) {
        Duty duty = phase.duty(unit);
        if (isHeldUp(unit)) {
            phase.explain(unit, Reason.HALTED_BY_CONTACT);
            return;
        }
        if (!team.mayAdvance(unit)) {
            return;
        }
        March march = new March(phase, unit).spreadingOut().until(() -> isHeldUp(unit));
        Area objective = team.task().objective();
        if (march.along(team.task().route())
                && (objective.contains(unit.hex())
                        || march.to(phase.roomIn(objective, unit)) == March.Ending.ARRIVED)) {
            duty.takePost(unit.hex());
            phase.deploy(unit);
        } else if (isHeldUp(unit)) {
            phase.explain(unit, Reason.HALTED_BY_CONTACT);
        }
    }

    private boolean isHeldUp(Unit unit) {
        Standoffs standoffs = phase.hq().standoffs();
        return unit.isOnMap()
                && (standoffs.halts(unit) || (team.plan().isActive() && standoffs.failsAtFirstContact(team.plan())));
    }
}
