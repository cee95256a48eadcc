package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.SupportForecast;
import fieldpost.engine.view.SupportForecast.Outlook;
import fieldpost.engine.view.SupportForecast.Share;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.RequestFacts.SortiesGiven;
import fieldpost.systems.platoon.staff.SupportRequests;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import fieldpost.systems.platoon.staff.support.RequestDecision;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Shares out the batteries and sorties as the turn will, on a headquarters that is then thrown away. */
record SupportForecaster(Headquarters hq) {

    private static final int OBSERVERS_NAMED = 4;

    /** Nothing is fired in turn 0, so what is asked for then is weighed as in turn 1. */
    static SupportForecaster after(Headquarters ordered) {
        return new SupportForecaster(
                new Headquarters(ordered.theatre(), ordered.side(), ordered.save(), Math.max(1, ordered.turn())));
    }

    SupportForecast forecast() {
        hq.triggers().readAll();
        List<Share> shares = new ArrayList<>();
        hq.requests().barragesToCome().forEach(planned -> shares.add(share(planned.formation(), planned.barrage())));
        List<SupportRequests.Asked> later = new ArrayList<>(hq.requests().standing());
        List<SupportRequests.Asked> due = hq.requests().takeDue();
        later.removeAll(due);
        List<RequestDecision> missions = new ArtilleryAllotment(hq, Map.of()).allot(due);
        AirAllotment air = AirAllotment.of(hq, due, hq.requests().takeWatches(), Map.of());

        missions.forEach(allocation -> shares.add(share(allocation)));
        air.strikes().forEach(allocation -> shares.add(share(allocation)));
        air.patrols().forEach(patrol -> shares.add(share(patrol)));
        later.forEach(asked -> shares.add(share(
                asked, Outlook.LATER, say("forecast.later", asked.request().from()))));
        return new SupportForecast(hq.turn(), List.copyOf(shares), spare(missions, air));
    }

    private Share share(String formation, Barrage barrage) {
        return new Share(
                formation,
                hq.side().nameOf(formation),
                say("forecast.barrage", barrage.id(), Words.of(barrage.what(), hq.map())),
                barrage.firesIn(hq.turn()) ? Outlook.GRANTED : Outlook.LATER,
                say("forecast.planned", barrage.when()));
    }

    private Share share(RequestDecision allocation) {
        int given = allocation.missions().size() + allocation.sorties();
        return share(
                allocation.asked(),
                outlook(given, allocation.asked().request().count()),
                Words.of(allocation.reason()));
    }

    private Share share(SupportRequests.Asked asked, Outlook outlook, Words reason) {
        Request request = asked.request();
        return new Share(
                asked.formation(),
                hq.side().nameOf(asked.formation()),
                say("forecast.request", request.id(), Words.of(request.what(), hq.map())),
                outlook,
                request.isAir() || request.isIllum()
                        ? reason
                        : say("forecast.reason", reason, observers(request.hex(), outlook)));
    }

    private Share share(AirAllotment.Patrol patrol) {
        String seat = patrol.watch().seat();
        Interdict request = patrol.watch().request();
        return new Share(
                seat,
                hq.side().nameOf(seat),
                say("forecast.interdiction", hq.map().describe(request.area().centre())),
                outlook(patrol.sorties(), request.sorties()),
                Words.of(new SortiesGiven(patrol.sorties(), request.sorties())));
    }

    private static Outlook outlook(int given, int asked) {
        return given == 0 ? Outlook.REFUSED : given < asked ? Outlook.IN_PART : Outlook.GRANTED;
    }

    /** A refusal for want of observers has said so already. */
    private Words observers(Hex hex, Outlook outlook) {
        List<String> ids = Unit.ids(new ArtilleryAllotment(hq, Map.of()).observers(hex));
        if (ids.isEmpty()) {
            return outlook == Outlook.REFUSED ? Words.NONE : say("forecast.unobserved");
        }
        List<Object> named = new ArrayList<>(ids.subList(0, Math.min(OBSERVERS_NAMED, ids.size())));
        if (ids.size() > named.size()) {
            named.add(say("forecast.more", ids.size() - named.size()));
        }
        return say("forecast.observed", Words.and(named));
    }

    private Words spare(List<RequestDecision> missions, AirAllotment air) {
        List<Battery> idle = new ArrayList<>(hq.requests().batteriesFreeIn(hq.turn()));
        int sorties = hq.side().sorties().at(hq.turn());
        if (idle.isEmpty() && sorties == 0) {
            return Words.NONE;
        }
        missions.forEach(allocation -> allocation.missions().forEach(mission -> idle.remove(mission.battery())));
        int flown = air.strikes().stream().mapToInt(RequestDecision::sorties).sum()
                + air.patrols().stream().mapToInt(AirAllotment.Patrol::sorties).sum();
        return say("forecast.spare", idle.isEmpty(), Names.list(idle, Battery::id, "and"), sorties - flown, sorties);
    }
}
