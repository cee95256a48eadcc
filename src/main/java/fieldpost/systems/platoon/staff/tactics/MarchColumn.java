package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.ContactCounts;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.UnitDuty;

/** A move: the company marches along the route, foremost first, and stops at the objective. */
record MarchColumn(StaffPhase phase, Team team) {
    void march() {
        team.units().stream()
                .filter(Unit::isOnMap)
                .sorted(comparingInt(team::remaining))
                .toList()
                .forEach(this::march);
    }

    private void march(Unit unit) {
        UnitDuty duty = phase.duty(unit);
        if (isHeldUp(unit)) {
            phase.explain(unit, HaltReason.HALTED_BY_CONTACT);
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
            phase.explain(unit, HaltReason.HALTED_BY_CONTACT);
        }
    }

    private boolean isHeldUp(Unit unit) {
        ContactCounts standoffs = phase.hq().standoffs();
        return unit.isOnMap()
                && (standoffs.halts(unit) || (team.plan().isActive() && standoffs.failsAtFirstContact(team.plan())));
    }
}
