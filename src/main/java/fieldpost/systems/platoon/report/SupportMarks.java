package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SupportRequests;
import fieldpost.systems.platoon.staff.support.AirAllotment;
import fieldpost.systems.platoon.staff.support.ArtilleryAllotment;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What helps to aim a request: who can observe each artillery target, and where aircraft may not strike. */
record SupportMarks(Headquarters hq, List<ParsedOrders> scripts) {

    List<MapMark> all() {
        return Stream.concat(
                        hq.requests().standing().stream()
                                .filter(asked -> !asked.request().isAir()
                                        && !asked.request().isIllum())
                                .flatMap(this::sightLines),
                        scripts.stream().filter(SupportMarks::asksForAir).map(script -> barred(script.seat())))
                .distinct()
                .toList();
    }

    private Stream<MapMark> sightLines(SupportRequests.Asked asked) {
        Hex target = asked.request().hex();
        return new ArtilleryAllotment(hq, Map.of())
                .observers(target).stream()
                        .filter(unit -> !unit.isAt(target))
                        .map(unit -> MapMark.along(
                                MapMark.Kind.SIGHT_LINE, asked.formation(), "", List.of(unit.hex(), target)));
    }

    /** A request that still lacks its target counts: that is when he needs to know. */
    private static boolean asksForAir(ParsedOrders script) {
        return script.statements().stream()
                        .anyMatch(statement -> statement.order() instanceof Request request && request.isAir())
                || script.unread().stream().anyMatch(line -> line.text().matches("(?i)\\s*air(\\s.*)?"));
    }

    private MapMark barred(String formation) {
        List<Hex> hexes = hq.map().whole().stream()
                .filter(hex -> AirAllotment.endangered(hq, hex).isPresent()
                        || hq.boundaries().objection(formation, hex).isPresent())
                .toList();
        return MapMark.over(MapMark.Kind.BARRED, formation, say("label.no-air-strikes"), Area.of(hexes));
    }
}
