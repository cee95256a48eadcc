package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.report.OutlookFacts.BarragePlanned;
import fieldpost.systems.platoon.rules.FireTemplate;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SupportRequests;
import java.util.ArrayList;
import java.util.List;

/** The barrages, suppression fire, charges and boardings that a side has ordered and not yet carried out. */
record PlannedFireMarks(Headquarters hq) {

    List<MapMark> marks() {
        FireTemplate template = FireTemplate.of(hq.theatre());
        List<MapMark> marks = new ArrayList<>();
        for (SupportRequests.Planned planned : hq.requests().barragesToCome()) {
            Barrage barrage = planned.barrage();
            marks.add(MapMark.over(
                    MapMark.Kind.SHELLING,
                    planned.formation(),
                    barrage.id() + ", " + barrage.when(),
                    template.over(barrage.hex())));
        }
        for (Unit unit : hq.roster().onMap()) {
            for (Instruction instruction : hq.plans().duty(unit).instructions()) {
                if (instruction instanceof Instruction.Aim aim) {
                    marks.addAll(marks(unit, aim, template));
                }
            }
        }
        return marks.stream().map(mark -> mark.pendingIf(true)).toList();
    }

    private static List<MapMark> marks(Unit unit, Instruction.Aim aim, FireTemplate template) {
        String formation = unit.formation();
        List<Hex> line = List.of(unit.hex(), aim.hex());
        return switch (aim.purpose()) {
            case FIRE, SMOKE, OVERRUN -> List.of();
            case SUPPRESS ->
                List.of(
                        MapMark.over(MapMark.Kind.COVERED, formation, Words.term("suppress"), template.over(aim.hex())),
                        MapMark.along(MapMark.Kind.OWN_FIRE, formation, "", line));
            case CHARGE, BREAK_IN, BOARD ->
                List.of(
                        MapMark.over(
                                MapMark.Kind.OBJECTIVE,
                                formation,
                                Words.term(aim.purpose() == Instruction.Purpose.CHARGE ? "charge" : "board"),
                                Area.of(aim.hex())),
                        MapMark.along(MapMark.Kind.TRAIL, formation, "", line));
        };
    }

    /** One that has begun is among the turn's requests. */
    List<News> lines(int turn) {
        List<News> lines = new ArrayList<>();
        for (SupportRequests.Planned planned : hq.requests().barragesToCome()) {
            Barrage barrage = planned.barrage();
            if (barrage.from() > turn) {
                Fact line = new BarragePlanned(
                        barrage.id(),
                        barrage.battery(),
                        barrage.hex(),
                        barrage.from(),
                        barrage.lastTurn(),
                        barrage.turns());
                lines.add(News.of(Observation.Topic.SUPPORT, planned.formation(), line));
            }
        }
        return lines;
    }
}
