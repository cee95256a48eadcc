package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.cards.Signalling;

/** Checks an order for a flare. */
record FlareCheck(Headquarters hq) {

    private static final Rule RULE = CommandRule.SIGNAL_FLARES;

    void take(CheckedStatement checked, HqOrder.Flare flare) {
        Signalling signalling = new Signalling(hq, checked.seat(), flare.signal());
        if (hq.turn() == 0) {
            checked.impossible(RULE, say("flare.too-soon"));
        } else if (new ChainOfCommand(hq).isLost(checked.seat())) {
            checked.error(RULE, say("flare.hq-lost"));
        }
        if (!checked.isSound()) {
            return;
        }
        if (signalling.origin().isEmpty()) {
            checked.impossible(RULE, say("flare.nobody"));
        } else if (hq.cards().flares().putIfAbsent(checked.seat(), flare.signal()) != null) {
            checked.impossible(RULE, say("flare.only-one"));
        } else if (signalling.concerned().isEmpty()) {
            Words whom = switch (flare.signal()) {
                case ATTACK -> say("flare.for-waiting-attackers");
                case DEFEND -> say("flare.for-attackers");
                case WITHDRAW -> say("flare.for-defenders");
            };
            checked.warn(RULE, say("flare.unanswered", whom));
        }
    }
}
