package fieldpost.systems.platoon.staff.check;

import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What an opsheet that is sent agrees with the neighbours, and what it takes back. That waits for no ripening: it holds
 * at once for its units' opsheet in effect, and for the one that waits to replace that.
 *
 * @param before the agreements that stood under its name
 */
record NeighbourAgreements(Headquarters hq, SentOpsheet draft, List<Clause> before) {

    /** To be made before the opsheet is accepted. */
    static NeighbourAgreements of(Headquarters hq, SentOpsheet draft) {
        return new NeighbourAgreements(
                hq,
                draft,
                hq.plans().named(draft.formation(), draft.sheet().name()).stream()
                        .flatMap(plan -> plan.sheet().agreements().stream())
                        .toList());
    }

    /** Once all are accepted. An opsheet that was itself sent in this turn has said what it means. */
    void spread(List<SentOpsheet> sent) {
        for (Plan plan : hq.plans()
                .where(each -> each.formation().equals(draft.formation())
                        && sent.stream()
                                .noneMatch(other -> other.isTextOf(
                                        hq.plans().amendments().of(each).orElse(each))))) {
            if (plan.name().equals(draft.sheet().name())) {
                agree(plan, draft.sheet().agreements());
            } else if (hasSameUnits(plan)) {
                List<Clause> now = draft.sheet().agreements();
                agree(
                        plan,
                        Stream.concat(
                                        plan.sheet().agreements().stream()
                                                .filter(old -> now.contains(old) || !before.contains(old)),
                                        now.stream().filter(given -> !before.contains(given)))
                                .distinct()
                                .toList());
            }
        }
    }

    /** A standby is for another day, and speaks for no other opsheet. */
    private boolean hasSameUnits(Plan plan) {
        Opsheet sheet = draft.sheet();
        return plan.isWanted()
                && hq.plans().named(draft.formation(), sheet.name()).stream().anyMatch(Plan::isWanted)
                && hq.plans().members(plan).stream()
                        .anyMatch(unit -> sheet.units().contains(unit.id()));
    }

    private void agree(Plan plan, List<Clause> agreements) {
        if (!Set.copyOf(agreements).equals(Set.copyOf(plan.sheet().agreements()))) {
            plan.amend(plan.sheet().agreeing(agreements, hq.theatre().grid()));
        }
        hq.plans().amendments().of(plan).ifPresent(amendment -> agree(amendment, agreements));
    }
}
