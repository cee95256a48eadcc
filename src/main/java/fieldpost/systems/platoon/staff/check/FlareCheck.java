package fieldpost.systems.platoon.staff.check;

import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.cards.Signalling;

/** Checks an order for a flare. */
record FlareCheck(Headquarters hq) {

    private static final Rule RULE = CommandRule.SIGNAL_FLARES;

    void take(CheckedStatement paper, HqOrder.Flare flare) {
        Signalling signalling = new Signalling(hq, paper.seat(), flare.signal());
        if (hq.turn() == 0) {
            paper.error(RULE, "Nobody acts in turn 0. Send opsheets now, and the flare in a later turn.");
        } else if (new ChainOfCommand(hq).isLost(paper.seat())) {
            paper.error(RULE, "Your HQ is lost, and can fire no flare. Remove the line.");
        } else if (signalling.origin().isEmpty()) {
            paper.error(RULE, "You have nobody on the map to fire a flare. Remove the line.");
        } else if (hq.cards().flares().putIfAbsent(paper.seat(), flare.signal()) != null) {
            paper.error(RULE, "An HQ fires one flare in a turn. Remove this one or the other.");
        } else if (signalling.concerned().isEmpty()) {
            String whom = switch (flare.signal()) {
                case ATTACK ->
                    "defenders that have an attack opsheet waiting from an earlier turn, or a known enemy in their zone";
                case DEFEND -> "units that attack";
                case WITHDRAW -> "units that defend";
            };
            paper.warn(RULE, "As things stand, no unit will answer this flare. It is for " + whom + ".");
        }
    }
}
