package fieldpost.systems.platoon.staff.tactics;

import fieldpost.map.Area;
import fieldpost.orders.Waypoint;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Duty;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.Reason;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Going back: down a failure route, or away from contact for want of orders. */
record Withdrawal(Phase phase) {
    void fallBack(Unit unit, Plan plan) {
        Duty duty = phase.duty(unit);
        List<Waypoint> way = plan.sheet().wayBack();
        if (duty.role() == Duty.Role.WITHDRAWING) {
            March march = new March(phase, unit).retiring().byCoveredWays();
            Area rally = way.get(way.size() - 1).area();
            if (march.along(way.subList(0, way.size() - 1))
                    && (rally.contains(unit.hex()) || march.to(phase.roomIn(rally, unit)) != March.Ending.STOPPED)) {
                duty.change(Duty.Role.RALLIED, 0);
            }
        }
        if (duty.role() == Duty.Role.RALLIED) {
            phase.deploy(unit);
            phase.explain(unit, Reason.RALLIED);
        }
    }

    void retreat(Unit unit) {
        Headquarters hq = phase.hq();
        BooleanSupplier isClear = () -> hq.standoffs().comrades(unit).stream().noneMatch(hq::isInContact);
        if (isClear.getAsBoolean()) {
            phase.explain(unit, Reason.NO_ORDERS);
            return;
        }
        phase.duty(unit).dropInstructions();
        new March(phase, unit)
                .retiring()
                .until(() -> !hq.isInContact(unit))
                .to(Area.of(hq.side().base()));
        phase.explain(unit, hq.journal().trail(unit).isEmpty() ? Reason.NO_ORDERS : Reason.RETREATING);
        if (!hq.isInContact(unit) || unit.isAt(hq.side().base())) {
            phase.deploy(unit);
        }
    }
}
