package fieldpost.systems.platoon.staff.support;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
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
 * @param seenWithin from how many hexes, by the best light that it will have
 */
public record FireTarget(Request request, int first, int last, boolean conditional, int seenWithin) {

    /** The standing requests, earliest first, and then those in conditions. Star shells, and fire that is on target, need no eyes. */
    public static List<FireTarget> of(Headquarters hq, String formation) {
        int end = hq.theatre().timetable().turns();
        Stream<FireTarget> standing = hq.requests().standing().stream()
                .filter(asked ->
                        asked.formation().equals(formation) && !asked.adjusted().isOnTarget())
                .map(SupportRequests.Asked::request)
                .sorted(comparingInt(Request::from))
                .map(request -> new FireTarget(
                        request,
                        request.from(),
                        request.lastTurn(),
                        false,
                        hq.theatre()
                                .seenWithin(
                                        Math.max(request.from(), hq.turn()),
                                        request.lastTurn(),
                                        turn -> hq.toBeLit(turn).contains(request.hex()))));
        List<Request> onCall = hq.plans().of(formation, plan -> plan.status() != Plan.Status.FAILING).stream()
                .sorted(comparing(Plan::isPending))
                .flatMap(FireTarget::requestsIn)
                .toList();
        int next = hq.turn() + 1;
        Area lit = onCall.stream()
                .filter(request -> request.isIllum() && hq.requests().hasIllum())
                .map(request -> hq.theatre().litFrom(request.hex()))
                .reduce(hq.toBeLit(next), Area::plus);
        Stream<FireTarget> conditional = onCall.stream()
                .map(request -> new FireTarget(
                        request,
                        end,
                        end,
                        true,
                        hq.theatre().seenWithin(next, next, turn -> lit.contains(request.hex()))));
        return Stream.concat(standing, conditional)
                .filter(target -> !target.request().isAir() && !target.request().isIllum())
                .toList();
    }

    private static Stream<Request> requestsIn(Plan plan) {
        return Items.where(plan.conditions().unspentTriggers(), trigger -> trigger.action() instanceof Request).stream()
                .map(trigger -> (Request) trigger.action());
    }

    public Hex hex() {
        return request.hex();
    }

    /** Smoke is left out, as it will have thinned. */
    public boolean isSeenFrom(Headquarters hq, Hex eye) {
        return eye.distanceTo(hex()) <= seenWithin && hq.theatre().daylight().isClear(eye, hex());
    }

    boolean beats(Hex place) {
        return !request.isSmoke() && hex().distanceTo(place) <= 1;
    }
}
