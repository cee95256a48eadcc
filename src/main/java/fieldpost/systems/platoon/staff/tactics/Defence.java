package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.Optional;

/** Holding an objective: take its best cover, dig in if the defence is prepared, and win back a lost hex at good odds. */
record Defence(StaffPhase phase, Team team) {
    /** A unit with a target so near fires rather than shift its ground. */
    private static final int STANDS_AND_FIGHTS = 3;

    private Headquarters hq() {
        return phase.hq();
    }

    void hold() {
        if (!team.arm().isWeapons()) {
            team.enemyOnObjective().stream()
                    .filter(contact -> contact.current()
                            && hq().boundaries().openTo(team.plan()).contains(contact.hex()))
                    .forEach(contact -> AssaultPlan.plan(team, contact.hex()).launch());
        }
        team.units().stream().filter(Unit::canAct).forEach(this::hold);
    }

    private void hold(Unit unit) {
        UnitDuty duty = phase.duty(unit);
        boolean fights = phase.targetOf(unit)
                .filter(target -> target.distanceTo(unit.hex()) <= STANDS_AND_FIGHTS)
                .isPresent();
        Area objective = team.task().objective();
        FirePositions posts = new FirePositions(phase, unit);
        Optional<Hex> held = duty.post().filter(hex -> posts.defends(team.plan(), hex, objective));
        boolean isAtPost = held.filter(unit::isAt).isPresent();
        if (fights || (!isAtPost && !team.mayAdvance(unit))) {
            return;
        }
        March march = new March(phase, unit).byCoveredWays().untilFiredOn();
        boolean isThere =
                team.plan().type() == OpsheetType.ATTACK && objective.distanceTo(unit.hex()) <= STANDS_AND_FIGHTS;
        if (duty.post().isPresent() || isThere || march.along(team.task().route())) {
            Hex post = held.filter(hex -> unit.isAt(hex) || posts.isVacant(hex))
                    .orElseGet(() -> posts.toDefend(team.plan(), objective));
            duty.takePost(post);
            if (!unit.isAt(post)) {
                new StandingGround(hq(), unit).danger(unit.hex()).ifPresent(danger -> phase.explain(unit, danger));
            }
            if (march.to(Area.of(post)) != March.Ending.STOPPED) {
                settle(unit);
            }
        }
        phase.deployIfEnemyWithin(unit, STANDS_AND_FIGHTS + 1);
    }

    private void settle(Unit unit) {
        phase.deploy(unit);
        if (unit.isHidden()) {
            phase.explain(unit, HaltReason.HIDING);
        }
        if (team.plan().type() == OpsheetType.PREPARED_DEFENCE
                && hq().journal().trail(unit).isEmpty()) {
            unit.dig();
        }
    }
}
