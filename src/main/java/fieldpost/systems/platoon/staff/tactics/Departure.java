package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Ride;
import fieldpost.systems.platoon.staff.UnitTask;

/** Takes units off the map by their side's exits. */
record Departure(StaffPhase phase) {
    /** With an enemy so near to its line, an attack fights its way to the exit. */
    private static final int IN_THE_WAY = 3;

    private Area exits() {
        return phase.hq().theatre().exitsOf(phase.hq().side());
    }

    /** Where a team is to leave, if anywhere. An attack on a village does not vanish by a hex at its edge. */
    Area exitOf(Team team) {
        return exitOf(team.plan(), team.task());
    }

    private Area exitOf(Plan plan, UnitTask task) {
        if (phase.hq().theatre().exits().isEmpty()) {
            return Area.NONE;
        }
        Area exit = exits().sharedWith(task.objective());
        boolean leaves =
                plan.type() == OpsheetType.MOVE || (plan.type() == OpsheetType.ATTACK && exit.equals(task.objective()));
        return leaves && task.support().isEmpty() ? exit : Area.NONE;
    }

    /** For a carrier whose ride is over. Says whether it is at its exit, and so keeps its load aboard. */
    boolean drivesOut(Unit carrier) {
        Area exit = phase.hq()
                .plans()
                .of(carrier)
                .filter(plan -> carrier.isSteady() && !phase.duty(carrier).isFallingBack())
                .map(plan -> exitOf(plan, phase.hq().plans().taskOf(plan, carrier)))
                .orElse(Area.NONE);
        if (exit.isEmpty() || exit.distanceTo(carrier.hex()) > Ride.NEAR_ENOUGH || !isWayClear(carrier, exit)) {
            return false;
        }
        March.Ending ending = new March(phase, carrier).closingUp().to(exit);
        leaveIfAt(carrier, exit);
        return ending != March.Ending.NEAREST;
    }

    boolean marchesOut(Team team) {
        Area exit = exitOf(team);
        return !exit.isEmpty()
                && (team.plan().type() == OpsheetType.MOVE
                        || team.units().stream().allMatch(unit -> isWayClear(unit, exit)));
    }

    private boolean isWayClear(Unit unit, Area exit) {
        int direct = exit.distanceTo(unit.hex());
        return phase.hq().intelligence().contacts().stream()
                .map(Contact::hex)
                .noneMatch(enemy -> unit.hex().distanceTo(enemy) + exit.distanceTo(enemy) <= direct + 2 * IN_THE_WAY);
    }

    /** At once, so that the next finds room there. */
    void leaveIfAt(Unit unit, Area exit) {
        if (unit.isOnMap()
                && !unit.isBroken()
                && exit.contains(unit.hex())
                && !phase.hq().intelligence().seesEnemyAt(unit.hex())) {
            phase.actions().leave(unit);
        }
    }

    /** For a unit that has just made a move that it was told to. */
    void leaveIfDone(Unit unit) {
        if (phase.duty(unit).nextInstruction().isEmpty()) {
            leaveIfAt(unit, exits());
        }
    }
}
