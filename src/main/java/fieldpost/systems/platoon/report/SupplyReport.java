package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a side has to draw on: ammunition, sorties and promised reinforcements. */
record SupplyReport(Headquarters hq, int turn) {
    List<Observation> all() {
        return Stream.concat(
                        ammunition().map(text -> Observation.of(Topic.SUPPORT, "", text)).stream(),
                        reinforcements().stream())
                .toList();
    }

    private List<Observation> reinforcements() {
        record Batch(String formation, int turn, Hex entry) {}
        List<Observation> lines = new ArrayList<>();
        hq.roster().where(Unit::isPromised).stream()
                .sorted(comparingInt(Unit::arrives))
                .collect(groupingBy(
                        unit -> new Batch(unit.formation(), unit.arrives(), unit.hex()), LinkedHashMap::new, toList()))
                .forEach((batch, units) -> {
                    String who = hq.nameOf(units);
                    String when = "turn " + batch.turn() + " ("
                            + hq.theatre().timetable().startOf(batch.turn()) + ")";
                    lines.add(
                            batch.turn() <= turn
                                    ? Observation.of(
                                            batch.turn() == turn ? Topic.HEADLINE : Topic.SUPPORT,
                                            batch.formation(),
                                            who + ", promised for " + when + ": overdue.")
                                    : Observation.of(
                                            Topic.SUPPORT,
                                            batch.formation(),
                                            "Promised for " + when + " at " + new ReportPhrases(hq).place(batch.entry())
                                                    + ": " + who + "."));
                });
        return lines;
    }

    private Optional<String> ammunition() {
        List<Battery> batteries = hq.requests().batteries();
        int sorties = hq.side().sorties().at(turn + 1);
        List<String> parts = new ArrayList<>();
        if (!batteries.isEmpty()) {
            parts.add("Missions left (high explosive/smoke): "
                    + batteries.stream()
                            .map(battery -> battery.id() + " " + battery.highExplosive() + "/" + battery.smoke())
                            .collect(joining(", "))
                    + ".");
        }
        if (sorties > 0) {
            parts.add("Next turn the side has " + Names.count(sorties, "sortie") + ".");
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", parts));
    }
}
