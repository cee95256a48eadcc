package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.SideJournal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a side did and saw in the turn, for its map. */
record TurnMarks(Headquarters hq) {
    List<MapMark> all() {
        SideJournal journal = hq.journal();
        List<MapMark> marks = new ArrayList<>(journal.marks());
        if (!hq.intelligence().light().isEmpty()) {
            marks.add(
                    0,
                    MapMark.over(MapMark.Kind.LIGHT, "", "", hq.intelligence().light()));
        }
        for (Unit unit : hq.roster().onMap()) {
            if (!journal.trail(unit).isEmpty()) {
                marks.add(MapMark.along(MapMark.Kind.TRAIL, unit.formation(), "", journal.trail(unit)));
            }
        }
        // One line for each pair of company and contact, or a firefight would be all ink.
        Map<List<String>, MapMark> lines = new LinkedHashMap<>();
        for (SideJournal.Shooting shooting : journal.shootings()) {
            Unit firer = shooting.firers().get(0);
            String target = shooting.target() == null
                    ? hq.map().label(shooting.hex())
                    : shooting.target().id();
            lines.put(
                    List.of(firer.company(), target),
                    MapMark.along(
                            MapMark.Kind.OWN_FIRE, firer.formation(), "", List.of(shooting.from(), shooting.hex())));
        }
        for (SideJournal.Incoming fire : journal.incoming()) {
            Contact from = fire.from();
            Unit target = fire.units().get(0);
            if (from != null) {
                lines.put(
                        List.of(from.id(), target.company(), ""),
                        MapMark.along(
                                MapMark.Kind.ENEMY_FIRE, target.formation(), "", List.of(from.hex(), fire.hex())));
            }
        }
        lines.values().stream()
                .filter(line -> !line.path().get(0).equals(line.path().get(1)))
                .forEach(marks::add);
        journal.melees()
                .forEach(melee -> marks.add(MapMark.over(
                        MapMark.Kind.ASSAULT, melee.units().get(0).formation(), "", Area.of(melee.hex()))));
        return marks.stream().distinct().toList();
    }
}
