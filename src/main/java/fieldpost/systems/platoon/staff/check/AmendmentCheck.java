package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetRipening;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;

/** Tells the writer of an amendment which part of it waits, and how long. */
record AmendmentCheck(Headquarters hq) {
    void advise(CheckedStatement checked, Opsheet.Head head) {
        for (Plan plan : hq.plans().named(checked.seat(), head.name())) {
            hq.plans().amendments().of(plan).ifPresent(amendment -> warn(checked, plan, amendment));
        }
    }

    private void warn(CheckedStatement checked, Plan plan, Plan amendment) {
        Words parts = Words.and(hq.plans().amendments().waitingParts(plan).stream()
                .map(Words::of)
                .toList());
        List<Unit> changed = hq.plans().members(amendment);
        Words units = changed.size() > 1 && changed.containsAll(hq.plans().members(plan))
                ? say("opsheet.all-its-units")
                : hq.nameOf(changed);
        if (hq.rules().command().byCards()) {
            checked.warn(CommandRule.ORDER_CARDS, say("cards.amendment-waits", parts, units, plan.name()));
        } else {
            int turn = new OpsheetRipening(hq, amendment).likelyTurn(hq.turn());
            checked.warn(BaseRule.OPSHEET_DELAY, say("opsheet.amendment-waits", parts, units, turn, plan.name()));
        }
    }
}
