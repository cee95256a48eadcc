package fieldpost.systems.platoon.staff.support;

import static java.util.Comparator.comparing;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.RequestFacts.Objected;
import fieldpost.systems.platoon.staff.RequestFacts.Refusal;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The order in which requests are served: those that the referee grants, then by priority, then as the formations are
 * listed, then as written.
 *
 * @param overruled by request id, whether the referee grants or refuses it
 */
record RequestPriority(SideSetup side, List<String> priority, Map<String, Boolean> overruled) {
    List<SupportRequests.Asked> sort(Stream<SupportRequests.Asked> requests) {
        return requests.sorted(comparing((SupportRequests.Asked asked) -> !isForced(asked))
                        .thenComparingInt(asked -> rank(asked.formation())))
                .toList();
    }

    /** From 1. The overall commander's own requests come first. */
    int rank(String seat) {
        return Stream.concat(priority.stream(), side.formationIds().stream())
                        .distinct()
                        .toList()
                        .indexOf(seat)
                + 1;
    }

    boolean isForced(SupportRequests.Asked asked) {
        return overruled.getOrDefault(asked.request().id(), false);
    }

    /** Why a request cannot be served however much is on hand, if it cannot. */
    Optional<Fact> bar(SupportRequests.Asked asked, Headquarters hq) {
        if (overruled.containsKey(asked.request().id())) {
            return isForced(asked) ? Optional.empty() : Optional.of(Refusal.BY_REFEREE);
        }
        return hq.boundaries()
                .objection(asked.formation(), asked.request().hex())
                .filter(objection -> !asked.isExcusedFrom(HouseRule.CROSS_BOUNDARY_FIRE))
                .map(Objected::new);
    }
}
