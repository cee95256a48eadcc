package fieldpost.systems.platoon.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.scenario.ScenarioClock;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.systems.platoon.report.OutlookFacts.EnemyLight;
import fieldpost.systems.platoon.report.OutlookFacts.Light;
import fieldpost.systems.platoon.report.OutlookFacts.LightChanges;
import fieldpost.systems.platoon.report.OutlookFacts.LightNext;
import fieldpost.systems.platoon.staff.Headquarters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How far a side will see in the turn after one, when that next changes, and what the enemy was seen to light. */
record LightReport(Headquarters hq, int turn) {
    List<News> all() {
        List<News> lines = new ArrayList<>();
        Area lit = hq.intelligence().enemyLight();
        if (!lit.isEmpty()) {
            lines.add(News.of(Topic.ENEMY, "", new EnemyLight(lit.centre())));
        }
        ScenarioClock clock = hq.theatre().timetable();
        Light next = lightOf(turn + 1);
        Optional<LightChanges> change = IntStream.rangeClosed(turn + 2, clock.turns())
                .filter(later -> !lightOf(later).equals(next))
                .mapToObj(later -> new LightChanges(later, clock.startOf(later).toString(), lightOf(later)))
                .findFirst();
        boolean isNew = turn == 0 ? next.isLimited() : !next.equals(lightOf(turn));
        if (isNew || next.isLimited() || change.isPresent()) {
            lines.add(News.paragraph(
                    isNew ? Topic.HEADLINE : Topic.SUPPORT, "", new LightNext(turn + 1, next), change.orElse(null)));
        }
        return lines;
    }

    private Light lightOf(int when) {
        int hexes = hq.theatre().seenWithin(when);
        boolean isLimited = hexes != ScenarioClock.ANY_RANGE;
        return new Light(hq.theatre().timetable().isNight(when), isLimited, isLimited ? hexes : 0);
    }
}
