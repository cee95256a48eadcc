package fieldpost.systems.platoon.report;

import fieldpost.fog.Forecast;
import fieldpost.map.Hex;
import fieldpost.orders.Names;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Requests;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.Allocation;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Shares out the batteries and sorties as the turn will, on a headquarters that is then thrown away. */
record Forecaster(Headquarters hq) {

    private static final int OBSERVERS_NAMED = 4;

    /** Nothing is fired in turn 0, so what is asked for then is weighed as in turn 1. */
    static Forecaster after(Headquarters ordered) {
        return new Forecaster(
                new Headquarters(ordered.theatre(), ordered.side(), ordered.save(), Math.max(1, ordered.turn())));
    }

    Forecast forecast() {
        hq.triggers().readAll();
        List<Forecast.Share> shares = new ArrayList<>(new SupplementPlans(hq).shares());
        List<Requests.Asked> later = new ArrayList<>(hq.requests().standing());
        List<Requests.Asked> due = hq.requests().takeDue();
        later.removeAll(due);
        List<Allocation> missions = new ArtilleryAllotment(hq, Map.of()).allot(due);
        AirAllotment air = AirAllotment.of(hq, due, hq.requests().takeWatches(), Map.of());

        missions.forEach(allocation -> shares.add(share(allocation)));
        air.strikes().forEach(allocation -> shares.add(share(allocation)));
        air.patrols().forEach(patrol -> shares.add(share(patrol)));
        later.forEach(asked -> shares.add(share(
                asked,
                Forecast.Outlook.LATER,
                "First put in turn " + asked.request().from() + ".")));
        return new Forecast(hq.turn(), List.copyOf(shares), spare(missions, air));
    }

    private Forecast.Share share(Allocation allocation) {
        int given = allocation.missions().size() + allocation.sorties();
        return share(
                allocation.asked(), outlook(given, allocation.asked().request().count()), allocation.reason());
    }

    private Forecast.Share share(Requests.Asked asked, Forecast.Outlook outlook, String reason) {
        Request request = asked.request();
        return new Forecast.Share(
                asked.formation(),
                hq.side().nameOf(asked.formation()),
                request.id() + ": " + request.describe(hq.map()),
                outlook,
                request.isAir() ? reason : reason + observers(request.hex(), outlook));
    }

    private Forecast.Share share(AirAllotment.Patrol patrol) {
        String seat = patrol.watch().seat();
        Interdict request = patrol.watch().request();
        return new Forecast.Share(
                seat,
                hq.side().nameOf(seat),
                "interdiction around " + hq.map().describe(request.area().centre()),
                outlook(patrol.sorties(), request.sorties()),
                "Sorties given: " + patrol.sorties() + " of " + request.sorties() + ".");
    }

    private static Forecast.Outlook outlook(int given, int asked) {
        return given == 0
                ? Forecast.Outlook.REFUSED
                : given < asked ? Forecast.Outlook.IN_PART : Forecast.Outlook.GRANTED;
    }

    /** A refusal for want of observers has said so already. */
    private String observers(Hex hex, Forecast.Outlook outlook) {
        List<String> ids = Unit.ids(new ArtilleryAllotment(hq, Map.of()).observers(hex));
        if (ids.isEmpty()) {
            return outlook == Forecast.Outlook.REFUSED ? "" : " Nobody can observe it now.";
        }
        List<String> named = new ArrayList<>(ids.subList(0, Math.min(OBSERVERS_NAMED, ids.size())));
        if (ids.size() > named.size()) {
            named.add((ids.size() - named.size()) + " more");
        }
        return " In sight of " + Names.list(named, "and") + ".";
    }

    private String spare(List<Allocation> missions, AirAllotment air) {
        List<Battery> idle = new ArrayList<>(hq.requests().batteriesFreeIn(hq.turn()));
        int sorties = hq.side().sorties().at(hq.turn());
        if (idle.isEmpty() && sorties == 0) {
            return "";
        }
        missions.forEach(allocation -> allocation.missions().forEach(mission -> idle.remove(mission.battery())));
        int flown = air.strikes().stream().mapToInt(Allocation::sorties).sum()
                + air.patrols().stream().mapToInt(AirAllotment.Patrol::sorties).sum();
        String guns = idle.isEmpty()
                ? "none"
                : Names.list(idle.stream().map(Battery::id).toList(), "and");
        return "Batteries idle: " + guns + ". "
                + (sorties == 0
                        ? "No sorties in this turn."
                        : "Sorties unused: " + (sorties - flown) + " of " + sorties + ".");
    }
}
