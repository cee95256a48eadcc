package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.HexMap;
import fieldpost.systems.common.rules.Mission;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Ground that is worth fighting for: an objective, or what a mission names.
 *
 * @param isPlace whether orders can call it by its name
 */
record Goal(String name, boolean isPlace, Area area, int points) {

    /** No more are weighed against each other. */
    private static final int MOST = 8;

    /** A name that the order text reads as it stands. */
    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N} -]*");

    /** The objectives that are worth most, and the ground of any mission that lies elsewhere. */
    static List<Goal> of(Briefing briefing) {
        List<Goal> objectives = briefing.theatre().objectives().stream()
                .filter(objective -> objective.points() > 0)
                .map(objective -> new Goal(
                        objective.place().name(), true, objective.place().area(), objective.points()))
                .sorted(comparingInt(goal -> -goal.points))
                .toList();
        List<Goal> goals = new ArrayList<>(objectives.stream().limit(MOST).toList());
        int most = goals.isEmpty() ? 1 : goals.get(0).points;
        for (String formation : briefing.hq().side().formationIds()) {
            briefing.missionOf(formation)
                    .filter(mission -> mission.task() != Mission.Task.RESERVE)
                    .map(Mission::area)
                    .filter(area -> !area.isEmpty() && goals.stream().noneMatch(goal -> goal.area.overlaps(area)))
                    .ifPresent(area -> goals.add(on(area, briefing.hq().map(), most)));
        }
        if (objectives.isEmpty() && goals.isEmpty()) {
            goals.add(on(Area.of(briefing.hq().side().front()), briefing.hq().map(), most));
        }
        return goals;
    }

    /** As order text has it, for a zone. */
    String inOrders(Area zone, Grid grid) {
        return isPlace && PLAIN_NAME.matcher(name).matches() ? name : grid.label(area.sharedWith(zone));
    }

    static Goal on(Area area, HexMap map, int points) {
        return map.places().stream()
                .filter(place -> place.area().equals(area))
                .findFirst()
                .map(place -> new Goal(place.name(), true, area, points))
                .orElseGet(() -> new Goal(map.label(area.centre()), false, area, points));
    }
}
