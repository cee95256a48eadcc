package fieldpost.systems.platoon.staff.support;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.List;
import java.util.stream.Stream;

/**
 * A hex that somebody must see if a formation's request is to be fired.
 *
 * @param first the turn at whose allotment it should be seen
 * @param last the last in which that is of any use
 * @param conditional whether a condition will ask for it, at a time that nobody knows
 */
public record FireTarget(Request request, int first, int last, boolean conditional) {

    /** The standing requests, earliest first, and then those in conditions. Fire that is on target needs no eyes. */
    public static List<FireTarget> of(Headquarters hq, String formation) {
        int end = hq.theatre().timetable().turns();
        Stream<FireTarget> standing = hq.requests().standing().stream()
                .filter(asked ->
                        asked.formation().equals(formation) && !asked.adjusted().isOnTarget())
                .map(SupportRequests.Asked::request)
                .sorted(comparingInt(Request::from))
                .map(request -> new FireTarget(request, request.from(), request.lastTurn(), false));
        Stream<FireTarget> conditional = hq
                .plans()
                .where(plan -> plan.formation().equals(formation) && plan.status() != Plan.Status.FAILING)
                .stream()
                .sorted(comparing(Plan::isPending))
                .flatMap(FireTarget::requestsIn)
                .map(request -> new FireTarget(request, end, end, true));
        return Stream.concat(standing, conditional)
                .filter(target -> !target.request().isAir())
                .toList();
    }

    private static Stream<Request> requestsIn(Plan plan) {
        List<String> unspent = plan.conditions().unspent();
        return plan.sheet().triggers().stream()
                .filter(trigger -> unspent.contains(trigger.text()))
                .map(Clause.Trigger::action)
                .filter(Request.class::isInstance)
                .map(Request.class::cast);
    }

    public Hex hex() {
        return request.hex();
    }

    /** By the light of its turn. Smoke is left out, as it will have thinned. */
    public boolean isSeenFrom(Headquarters hq, Hex eye) {
        int turn = conditional ? hq.turn() + 1 : Math.max(first, hq.turn());
        return hq.theatre().sight(turn, Area.NONE).isClear(eye, hex());
    }

    boolean beats(Hex place) {
        return !request.isSmoke() && hex().distanceTo(place) <= 1;
    }
}
