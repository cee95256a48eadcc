package fieldpost.systems.platoon.staff.tactics;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.HaltReason;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.UnitDuty;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Going back: down a failure route, or away from contact for want of orders. */
record Withdrawal(StaffPhase phase) {
    void fallBack(Unit unit, Plan plan) {
        UnitDuty duty = phase.duty(unit);
        List<Waypoint> way = plan.sheet().wayBack();
        if (duty.role() == UnitDuty.Role.WITHDRAWING) {
            March march = new March(phase, unit).retiring().byCoveredWays();
            Area rally = way.get(way.size() - 1).area();
            if (march.along(way.subList(0, way.size() - 1)) && march.near(rally) != March.Ending.STOPPED) {
                duty.change(UnitDuty.Role.RALLIED, 0);
            }
        }
        if (duty.role() == UnitDuty.Role.RALLIED) {
            phase.deploy(unit);
            phase.explain(unit, HaltReason.RALLIED);
        }
    }

    void retreat(Unit unit) {
        Headquarters hq = phase.hq();
        BooleanSupplier isClear = () -> hq.standoffs().comrades(unit).stream().noneMatch(hq::isInContact);
        if (isClear.getAsBoolean()) {
            phase.explain(unit, HaltReason.NO_ORDERS);
            return;
        }
        phase.duty(unit).dropInstructions();
        StandingGround ground = new StandingGround(hq, unit);
        March.Ending ending = new March(phase, unit)
                .retiring()
                .until(() -> !hq.isInContact(unit) && ground.suits(unit.hex()))
                .near(Area.of(hq.side().base()));
        phase.explain(unit, hq.journal().trail(unit).isEmpty() ? HaltReason.NO_ORDERS : HaltReason.RETREATING);
        if (!hq.isInContact(unit) || ending == March.Ending.ARRIVED) {
            phase.deploy(unit);
        }
    }
}
