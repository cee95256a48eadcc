package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.ContactCounts;
import fieldpost.systems.platoon.staff.HaltReason;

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

        if (isHeldUp(unit)) {
            phase.explain(unit, HaltReason.HALTED_BY_CONTACT);
            return;
        }
        if (!team.mayAdvance(unit)) {
            return;
        }
        March march = new March(phase, unit).until(() -> isHeldUp(unit));

        Departure departure = new Departure(phase);
        Area exit = departure.exitOf(team);
        boolean isOnLastLeg = march.along(team.task().route());
        if (isOnLastLeg && !exit.isEmpty()) {
            march.closingUp().to(exit);
            departure.leaveIfAt(unit, exit);
        }
        if (isOnLastLeg && exit.isEmpty() && march.occupy(team.task().objective()) == March.Ending.ARRIVED) {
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
