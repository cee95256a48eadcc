package fieldpost.systems.platoon.staff.check;

import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Plan;

/** An opsheet that has been sent and not yet accepted. */
record SentOpsheet(CheckedStatement checked, Opsheet sheet) {
    String formation() {
        return checked.seat();
    }

    boolean isTextOf(Plan plan) {
        return plan.formation().equals(formation()) && plan.sheet().text().equals(sheet.text());
    }
}
