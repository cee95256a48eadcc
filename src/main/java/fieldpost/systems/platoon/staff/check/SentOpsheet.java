package fieldpost.systems.platoon.staff.check;

import fieldpost.systems.platoon.rules.orders.Opsheet;

/** An opsheet that has been sent and not yet accepted. */
record SentOpsheet(CheckedStatement checked, Opsheet sheet) {
    String formation() {
        return checked.seat();
    }
}
