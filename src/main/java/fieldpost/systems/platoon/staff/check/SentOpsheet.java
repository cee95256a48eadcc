package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.map.Area;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;

/** An opsheet that has been sent and not yet accepted. */
record SentOpsheet(CheckedStatement checked, Opsheet sheet) {
    String formation() {
        return checked.seat();
    }

    List<Unit> units(Headquarters hq) {
        return hq.roster().where(unit -> sheet.units().contains(unit.id()));
    }

    /** Where it lets its units go. */
    Area ground(Headquarters hq) {
        return hq.rules().zones().bindMovement() && !sheet.zone().isEmpty()
                ? sheet.zone()
                : hq.map().whole();
    }

    boolean isTextOf(Plan plan) {
        return plan.formation().equals(formation()) && plan.sheet().text().equals(sheet.text());
    }
}
