package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.OpsheetType;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.UnitDuty;
import fieldpost.systems.platoon.staff.UnitTask;
import java.util.Optional;

/** Weapons in an attack, mortars, and whatever has ground to cover: they find places from which they can fire on it. */
record SupportByFire(StaffPhase phase, Team team) {
    private static final int DANGER = 4;

    void takePosts() {
        team.rearmostFirst().stream().filter(team::mayAdvance).forEach(this::takePost);
    }

    private void takePost(Unit unit) {
        Headquarters hq = phase.hq();
        if (hq.standoffs().halts(unit)) {
            phase.explain(unit, HaltReason.HALTED_BY_CONTACT);
            return;
        }
        UnitDuty duty = phase.duty(unit);
        Area focus = focus();
        FirePositions posts = new FirePositions(phase, unit);

        boolean hasOwnGround = !team.task().support().isEmpty();
        March march = new March(phase, unit).byCoveredWays().untilFiredOn();
        if (!hasOwnGround) {
            march.notInto(team.tooFarFor(unit));
        }
        boolean isInRange = !hasOwnGround && focus.distanceTo(unit.hex()) <= posts.usefulRange();
        if (duty.post().isPresent() || isInRange || march.along(team.waypointsOf(unit))) {
            Optional<Hex> post = postOf(unit, posts, focus);
            post.ifPresent(duty::takePost);
            if (post.isEmpty()) {
                phase.explain(unit, HaltReason.NO_POSITION);
                phase.deploy(unit);
            } else if (march.to(Area.of(post.get())) != March.Ending.STOPPED) {
                phase.deploy(unit);
                if (hq.journal().trail(unit).isEmpty()) {
                    settle(unit, posts.covers(post.get(), focus));
                }
            }
        }
        if (hq.journal().reason(unit).equals(Optional.of(HaltReason.KEEPING_TOGETHER))
                && posts.covers(unit.hex(), focus)) {
            phase.goToGround(unit);
        }
        phase.deployIfEnemyWithin(unit, DANGER);
    }

    /** One that was told where to cover its ground from goes there, whatever it can see from it. */
    private Optional<Hex> postOf(Unit unit, FirePositions posts, Area focus) {
        UnitTask task = team.task();
        Optional<Hex> held = phase.duty(unit).post().filter(hex -> unit.isAt(hex) || posts.isVacant(hex));
        // A gun that was dragged after each enemy that showed himself would never fire.
        Area enough = unit.kind().rough() == UnitKind.GUN ? ground() : focus;
        Optional<Hex> covering = held.filter(hex -> posts.covers(hex, enough));
        return task.hasOwnObjective() && !task.support().isEmpty()
                ? covering.filter(task.objective()::contains)
                        .or(() -> posts.toCoverFrom(team.plan(), task.objective(), focus))
                : covering.or(() -> posts.toFireOn(team.plan(), focus));
    }

    private void settle(Unit unit, boolean covers) {
        phase.explain(
                unit, unit.isHidden() ? HaltReason.HIDING : covers ? HaltReason.NO_TARGET : HaltReason.NO_POSITION);
        if (team.plan().type() == OpsheetType.PREPARED_DEFENCE) {
            unit.dig();
        }
    }

    private Area ground() {
        return team.task().support().isEmpty()
                ? team.task().objective()
                : team.task().support();
    }

    /** The enemy known to be on the ground to cover, or else all of that ground. */
    private Area focus() {
        Area ground = ground();
        Area enemy = Area.of(
                phase.hq().intelligence().in(ground).stream().map(Contact::hex).toList());
        return enemy.isEmpty() ? ground : enemy;
    }
}
