package fieldpost.systems.platoon.staff.tactics;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Contact;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitMode;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.Optional;

/** A short move, unasked, by a unit that its opsheet would leave standing in a crowd or in needless harm. */
record ChangeOfGround(StaffPhase phase, Unit unit) {
    private static final int FARTHEST = 4;

    /** Why it should move, if it should and is the staff's to move. Only shells shift one that is suppressed or has no orders. */
    private Optional<HaltReason> cause() {
        Headquarters hq = phase.hq();
        boolean isFree = unit.canAct()
                && !unit.isBroken()
                && !unit.isHidden()
                && !unit.isCarried()
                && unit.mode() != UnitMode.DUG_IN
                && !phase.isInstructed(unit)
                && hq.plans()
                        .of(unit)
                        .filter(plan -> plan.conditions().hold(unit))
                        .isEmpty();
        return isFree
                ? new StandingGround(hq, unit)
                        .objection(unit.hex())
                        .filter(cause ->
                                cause == HaltReason.SHELLED || (unit.isSteady() && !hq.actsWithoutOrders(unit)))
                : Optional.empty();
    }

    void make() {
        cause().ifPresent(cause -> {
            Hex start = unit.hex();
            place().ifPresent(hex ->
                    new March(phase, unit).evenIfSuppressed().closingUp().to(Area.of(hex)));
            if (unit.isOnMap() && !unit.isAt(start)) {
                if (phase.duty(unit).post().isPresent()) {
                    phase.duty(unit).takePost(unit.hex());
                }
                phase.hq().journal().explainAnew(unit, cause);
                phase.deploy(unit);
            }
        });
    }

    /** Where it will go, if anywhere: near, in cover, and of use to its task. If suppressed, no nearer to the enemy. */
    Optional<Hex> place() {
        if (cause().isEmpty()) {
            return Optional.empty();
        }
        Headquarters hq = phase.hq();
        StandingGround ground = new StandingGround(hq, unit);
        Hex enemy = hq.intelligence()
                .nearestTo(unit.hex())
                .map(Contact::hex)
                .orElse(hq.side().front());
        Area objective = hq.plans()
                .of(unit)
                .filter(plan -> !phase.duty(unit).isFallingBack())
                .map(plan -> hq.plans().taskOf(plan, unit).objective())
                .orElse(Area.of(unit.hex()));
        return new March(phase, unit)
                .withinOneMove(FARTHEST).stream()
                        .filter(hex -> ground.suits(hex)
                                && !phase.isToBeShelled(hex)
                                && !hq.wire().catches(hex)
                                && (unit.isSteady()
                                        || hex.distanceTo(enemy) >= unit.hex().distanceTo(enemy)))
                        .max(comparingDouble(
                                hex -> 1.5 * hq.theatre().cover(hex).shelter()
                                        - 2.0 * hex.distanceTo(unit.hex())
                                        - 0.5 * objective.distanceTo(hex)
                                        - (hex.distanceTo(enemy) <= 1 ? 3 : 0)));
    }
}
