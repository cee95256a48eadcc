package fieldpost.systems.platoon.report;

import fieldpost.fog.Contact;
import fieldpost.fog.Mark;
import fieldpost.map.Area;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.Journal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a side did and saw in the turn, for its map. */
record TurnMarks(Headquarters hq) {
    List<Mark> all() {
        Journal journal = hq.journal();
        List<Mark> marks = new ArrayList<>(journal.marks());
        for (Unit unit : hq.roster().onMap()) {
            if (!journal.trail(unit).isEmpty()) {
                marks.add(Mark.along(Mark.Kind.TRAIL, unit.formation(), "", journal.trail(unit)));
            }
        }
        // One line for each pair of company and contact, or a firefight would be all ink.
        Map<List<String>, Mark> lines = new LinkedHashMap<>();
        for (Journal.Shooting shooting : journal.shootings()) {
            Unit firer = shooting.firers().get(0);
            String target = shooting.target() == null
                    ? hq.map().label(shooting.hex())
                    : shooting.target().id();
            lines.put(
                    List.of(firer.company(), target),
                    Mark.along(Mark.Kind.OWN_FIRE, firer.formation(), "", List.of(shooting.from(), shooting.hex())));
        }
        for (Journal.Incoming fire : journal.incoming()) {
            Contact from = fire.from();
            Unit target = fire.units().get(0);
            if (from != null) {
                lines.put(
                        List.of(from.id(), target.company(), ""),
                        Mark.along(Mark.Kind.ENEMY_FIRE, target.formation(), "", List.of(from.hex(), fire.hex())));
            }
        }
        lines.values().stream()
                .filter(line -> !line.path().get(0).equals(line.path().get(1)))
                .forEach(marks::add);
        journal.melees()
                .forEach(melee -> marks.add(
                        Mark.over(Mark.Kind.ASSAULT, melee.units().get(0).formation(), "", Area.of(melee.hex()))));
        return marks.stream().distinct().toList();
    }
}
