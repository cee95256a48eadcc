package fieldpost.systems.platoon.staff;

import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.OpsheetFacts.Change;
import fieldpost.systems.platoon.staff.OpsheetFacts.OpsheetChanged;
import java.util.Optional;

/** Enters a formation's sound opsheets among the side's plans, and strikes off those that it cancels. */
public record OpsheetAcceptance(Headquarters hq, String formation) {
    /** It takes the place of whatever waits under its name, unless it amends that. */
    public void accept(Opsheet sheet) {
        Plans plans = hq.plans();
        Optional<Plan> amended = plans.amendments().amendedBy(formation, sheet);
        plans.named(formation, sheet.name()).stream()
                .filter(other -> !amended.equals(Optional.of(other)))
                .forEach(this::dropWhatWaits);
        int date = plans.returned().takeDate(formation, sheet);
        if (amended.isPresent()) {
            plans.amendments().accept(amended.get(), sheet, date);
            return;
        }
        Plan plan = Plan.waiting(plans.nextNumber(), formation, sheet, date);
        if (!hq.rules().command().delaysOrdersOf(date)) {
            plan.ripen();
        }
        plans.add(plan);
    }

    /** Drops all that waits under a name, and says whether anything did. */
    boolean cancel(String name) {
        boolean waited = false;
        for (Plan plan : hq.plans().named(formation, name)) {
            waited |= dropWhatWaits(plan);
            if (plan.isPending()) {
                hq.journal().tell(Topic.PLANS, formation, new OpsheetChanged(name, Change.CANCELLED));
            }
        }
        return waited;
    }

    private boolean dropWhatWaits(Plan plan) {
        boolean hadAmendment = hq.plans().amendments().drop(plan);
        if (plan.isPending()) {
            hq.plans().drop(plan);
        }
        return hadAmendment || plan.isPending();
    }
}
