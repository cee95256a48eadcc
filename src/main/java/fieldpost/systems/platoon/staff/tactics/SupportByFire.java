package fieldpost.systems.platoon.staff.tactics;

import fieldpost.fog.Contact;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Duty;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Reason;
import java.util.Optional;

/** Weapons in an attack, and whatever has ground to cover: they find places from which they can fire on it. */
record SupportByFire(Phase phase, Team team) {
    private static final int DANGER = 4;

    void takePosts() {
        team.rearmostFirst().stream().filter(team::mayAdvance).forEach(this::takePost);
    }

    private void takePost(Unit unit) {
        Headquarters hq = phase.hq();
        Duty duty = phase.duty(unit);
        Area focus = focus();
        Posts posts = new Posts(phase, unit);
        int firedOn = hq.journal().timesFiredOn(unit);
        boolean hasOwnGround = !team.task().support().isEmpty();
        March march = new March(phase, unit)
                .byCoveredWays()
                .spreadingOut()
                .until(() -> hq.journal().timesFiredOn(unit) > firedOn);
        if (!hasOwnGround) {
            march.notInto(team.tooFarFor(unit));
        }
        boolean isInRange = !hasOwnGround && focus.distanceTo(unit.hex()) <= posts.usefulRange();
        if (duty.post().isPresent() || isInRange || march.along(team.waypointsOf(unit))) {
            Optional<Hex> post = duty.post()
                    .filter(hex -> posts.covers(hex, focus)
                            && hq.intelligence().at(hex).isEmpty())
                    .or(() -> posts.toFireOn(team.plan(), focus));
            post.ifPresent(duty::takePost);
            if (post.isEmpty()) {
                phase.explain(unit, Reason.NO_POSITION);
                phase.deploy(unit);
            } else if (march.to(Area.of(post.get())) != March.Ending.STOPPED) {
                phase.deploy(unit);
                if (hq.journal().trail(unit).isEmpty()) {
                    phase.explain(unit, unit.isHidden() ? Reason.HIDING : Reason.NO_TARGET);
                }
            }
        }
        phase.deployIfEnemyWithin(unit, DANGER);
    }

    /** The enemy known to be on the ground to cover, or else all of that ground. */
    private Area focus() {
        Area ground = team.task().support().isEmpty()
                ? team.task().objective()
                : team.task().support();
        Area enemy = Area.of(
                phase.hq().intelligence().in(ground).stream().map(Contact::hex).toList());
        return enemy.isEmpty() ? ground : enemy;
    }
}
