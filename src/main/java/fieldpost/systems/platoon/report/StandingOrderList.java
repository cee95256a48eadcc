package fieldpost.systems.platoon.report;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.view.StandingOrder;
import fieldpost.engine.view.StandingOrder.Kind;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.StandingMissions;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Directives;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The overall commander's directives, and the calls for fire that have turns to run. */
record StandingOrderList(Headquarters hq) {
    private record Transfer(String from, String to) {}

    List<StandingOrder> all() {
        Directives directives = hq.directives();
        List<StandingOrder> all = new ArrayList<>(
                StandingMissions.of(directives.missions(), hq.side().formations(), hq.map()));
        priority(Kind.ARTILLERY_PRIORITY, directives.artilleryPriority()).ifPresent(all::add);
        priority(Kind.AIR_PRIORITY, directives.airPriority()).ifPresent(all::add);
        directives
                .sectors()
                .forEach((formation, area) -> all.add(
                        of(Kind.SECTOR, formation, "standing.sector", hq.map().namesOf(area))));
        all.addAll(attachments());
        directives
                .dedicated()
                .forEach(
                        (battery, formation) -> all.add(of(Kind.DEDICATION, formation, "standing.dedicated", battery)));
        for (SupportRequests.Planned planned : hq.requests().barragesToCome()) {
            Barrage barrage = planned.barrage();
            all.add(fire(
                    Kind.BARRAGE,
                    planned.formation(),
                    barrage.id(),
                    barrage.what(),
                    barrage.from(),
                    barrage.lastTurn()));
        }
        for (SupportRequests.Asked asked : hq.requests().standing()) {
            Request request = asked.request();
            all.add(fire(
                    Kind.REQUEST, asked.formation(), request.id(), request.what(), request.from(), request.lastTurn()));
        }
        Integer share = directives.interdictionShare();
        if (share != null) {
            all.add(new StandingOrder(Kind.INTERDICTION, List.of(), say("standing.interdiction-share", share)));
        }
        for (SupportRequests.Watch watch : hq.requests().watches()) {
            all.add(of(
                    Kind.INTERDICTION,
                    watch.seat(),
                    "standing.interdiction",
                    watch.request().sorties(),
                    hq.map().namesOf(watch.request().area())));
        }
        return all;
    }

    /** Formations that he left out come last, as they do when requests are served. */
    private Optional<StandingOrder> priority(Kind kind, List<String> ranked) {
        List<String> names = Stream.concat(ranked.stream(), hq.side().formationIds().stream())
                .distinct()
                .map(hq.side()::nameOf)
                .toList();
        return ranked.isEmpty()
                ? Optional.empty()
                : Optional.of(new StandingOrder(
                        kind,
                        List.of(),
                        say(
                                "standing.priority",
                                names.get(0),
                                Words.series(names.subList(1, names.size())),
                                names.size() - 1)));
    }

    private List<StandingOrder> attachments() {
        Map<Transfer, List<Unit>> moved = hq.roster().where(unit -> !unit.isGone()).stream()
                .collect(groupingBy(
                        unit -> new Transfer(
                                hq.side().firstFormations().getOrDefault(unit.id(), unit.formation()),
                                unit.formation()),
                        LinkedHashMap::new,
                        toList()));
        moved.keySet().removeIf(transfer -> transfer.from().equals(transfer.to()));
        return moved.entrySet().stream()
                .map(each -> attachment(each.getKey(), each.getValue()))
                .toList();
    }

    private StandingOrder attachment(Transfer transfer, List<Unit> units) {
        return new StandingOrder(
                Kind.ATTACHMENT,
                List.of(transfer.from(), transfer.to()),
                say(
                        "standing.attached",
                        hq.namesOf(units),
                        hq.side().nameOf(transfer.from()),
                        hq.side().nameOf(transfer.to())));
    }

    private StandingOrder fire(Kind kind, String formation, String id, Fact what, int first, int last) {
        int next = Math.max(first, hq.turn());
        return of(kind, formation, "standing.fire", id, Words.of(what, hq.map()), next, last, last - next);
    }

    /** The pattern's first argument is the formation's name. */
    private StandingOrder of(Kind kind, String formation, String key, Object... more) {
        Object[] arguments = Stream.concat(Stream.of(hq.side().nameOf(formation)), Stream.of(more))
                .toArray();
        return new StandingOrder(kind, List.of(formation), say(key, arguments));
    }
}
