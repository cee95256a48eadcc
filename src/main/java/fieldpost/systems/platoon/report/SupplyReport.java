package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.report.OutlookFacts.Ammunition;
import fieldpost.systems.platoon.report.OutlookFacts.MissionsLeft;
import fieldpost.systems.platoon.report.OutlookFacts.Promised;
import fieldpost.systems.platoon.report.OutlookFacts.SortiesNext;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** What a side has to draw on: ammunition, sorties and promised reinforcements. */
record SupplyReport(Headquarters hq, int turn) {
    List<News> all() {
        record Batch(String formation, int turn, Hex entry) {}
        List<News> lines = new ArrayList<>(List.of(ammunition(), sorties()));
        hq.roster().where(Unit::isPromised).stream()
                .sorted(comparingInt(Unit::arrives))
                .collect(groupingBy(
                        unit -> new Batch(unit.formation(), unit.arrives(), unit.hex()), LinkedHashMap::new, toList()))
                .forEach((batch, units) -> {
                    String time = hq.theatre().timetable().startOf(batch.turn()).toString();
                    Fact promise =
                            new Promised(hq.namesOf(units), batch.turn(), time, batch.entry(), batch.turn() <= turn);
                    lines.add(News.of(topicOf(batch.turn()), batch.formation(), promise));
                });
        return lines;
    }

    private News ammunition() {
        List<Ammunition> left = hq.requests().batteries().stream()
                .map(battery -> new Ammunition(battery.id(), battery.highExplosive(), battery.smoke()))
                .toList();
        List<OutlookFacts.Illum> illum = hq.requests().batteries().stream()
                .filter(battery -> battery.illum() > 0)
                .map(battery -> new OutlookFacts.Illum(battery.id(), battery.illum()))
                .toList();
        return News.paragraph(
                Topic.RESOURCES,
                "",
                left.isEmpty() ? null : new MissionsLeft(left),
                illum.isEmpty() ? null : new OutlookFacts.IllumLeft(illum));
    }

    private News sorties() {
        int sorties = hq.side().sorties().at(turn + 1);
        return News.paragraph(Topic.SUPPORT, "", sorties > 0 ? new SortiesNext(sorties) : null);
    }

    /** Of reinforcements that were promised for a turn. */
    private Topic topicOf(int due) {
        return due == turn ? Topic.HEADLINE : due == turn + 1 ? Topic.SUPPORT : Topic.RESOURCES;
    }
}
