package fieldpost.systems.platoon.staff.support;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.RequestFacts.Refusal;
import fieldpost.systems.platoon.staff.RequestFacts.SortiesGiven;
import fieldpost.systems.platoon.staff.SupportRequests.Asked;
import fieldpost.systems.platoon.staff.SupportRequests.Watch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One turn's sorties, divided between direct support and interdiction. */
public record AirAllotment(List<RequestDecision> strikes, List<Patrol> patrols) {
    public static final AirAllotment NONE = new AirAllotment(List.of(), List.of());

    /** An interdiction request, with the sorties that it got. */
    public record Patrol(Watch watch, int sorties) {}

    public static AirAllotment of(
            Headquarters hq, List<Asked> due, List<Watch> watches, Map<String, Boolean> overruled) {
        RequestPriority precedence =
                new RequestPriority(hq.side(), hq.directives().airPriority(), overruled);
        int sorties = hq.side().sorties().at(hq.turn());
        int wanted =
                watches.stream().mapToInt(watch -> watch.request().sorties()).sum();
        Integer share = hq.directives().interdictionShare();
        int setAside = share == null ? 0 : Math.min(sorties, Math.min(share, wanted));

        int left = sorties - setAside;
        List<RequestDecision> strikes = new ArrayList<>();
        for (Asked asked :
                precedence.sort(due.stream().filter(each -> each.request().isAir()))) {
            RequestDecision allocation = decide(
                    hq,
                    precedence,
                    asked,
                    precedence.isForced(asked) ? asked.request().count() : left);
            left = Math.max(0, left - allocation.sorties());
            strikes.add(allocation);
        }

        left = share == null ? left : setAside;
        List<Patrol> patrols = new ArrayList<>();
        for (Watch watch : watches.stream()
                .sorted(comparingInt(each -> precedence.rank(each.seat())))
                .toList()) {
            int given = Math.min(left, watch.request().sorties());
            left -= given;
            patrols.add(new Patrol(watch, given));
        }
        return new AirAllotment(strikes, patrols);
    }

    private static RequestDecision decide(Headquarters hq, RequestPriority precedence, Asked asked, int left) {
        Working working = Working.under(HouseRule.AIR_SUPPORT)
                .given(say("working.priority"), precedence.rank(asked.formation()))
                .given(say("working.sorties-asked"), asked.request().count())
                .given(say("working.sorties-left"), left);
        Optional<Fact> bar =
                hq.rules().support().directAir() ? precedence.bar(asked, hq) : Optional.of(Refusal.NO_AIR_SUPPORT);
        if (bar.isPresent()) {
            return RequestDecision.refused(asked, bar.get(), working);
        }
        if (left == 0) {
            boolean none = hq.side().sorties().at(hq.turn()) == 0;
            return RequestDecision.refused(asked, none ? Refusal.NO_SORTIES : Refusal.SORTIES_TAKEN, working);
        }
        int given = Math.min(left, asked.request().count());
        return new RequestDecision(
                asked,
                List.of(),
                given,
                new SortiesGiven(given, asked.request().count()),
                working.giving(say("working.granted")));
    }

    /** Whether a friend stands too near a hex for aircraft to strike it. */
    public static Optional<Unit> endangered(Headquarters hq, Hex hex) {
        return hq.roster().onMap().stream()
                .filter(unit ->
                        hq.rules().support().airKeepsClear() && unit.hex().distanceTo(hex) <= 1)
                .findFirst();
    }
}
