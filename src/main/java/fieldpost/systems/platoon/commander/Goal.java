package fieldpost.systems.platoon.commander;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.HexMap;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.platoon.rules.Exit;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Ground that is worth fighting for: an objective, or what a mission names.
 *
 * @param isPlace whether orders can call it by its name
 * @param turnsLeft in which it can still be won, the coming one too
 * @param isExit whether the side scores by leaving there
 */
record Goal(String name, boolean isPlace, Area area, int points, int turnsLeft, boolean isExit) {
    /** No more are weighed against each other. */
    private static final int MOST = 8;

    /** A name that the order text reads as it stands. */
    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N} -]*");

    /** The objectives that are worth most, and the ground of any mission that lies elsewhere. */
    static List<Goal> of(Briefing briefing) {
        List<Goal> objectives = Stream.concat(
                        briefing.theatre().objectives().stream()
                                .map(objective -> new Goal(
                                        objective.place().name(),
                                        true,
                                        objective.place().area(),
                                        objective.worthFrom(briefing.now()),
                                        objective.by() - briefing.now() + 1,
                                        false)),
                        briefing.theatre().exits().stream().map(exit -> at(exit, briefing)))
                .filter(goal -> goal.points > 0)
                .sorted(comparingInt(goal -> -goal.points))
                .toList();
        List<Goal> goals = new ArrayList<>(objectives.stream().limit(MOST).toList());
        int most = goals.isEmpty() ? 1 : goals.get(0).points;
        for (String formation : briefing.hq().side().formationIds()) {
            briefing.missionOf(formation)
                    .filter(mission -> mission.task() != Mission.Task.RESERVE)
                    .map(Mission::area)
                    .filter(area -> !area.isEmpty() && goals.stream().noneMatch(goal -> goal.area.overlaps(area)))
                    .ifPresent(area -> goals.add(on(area, briefing, most)));
        }
        if (objectives.isEmpty() && goals.isEmpty()) {
            goals.add(on(Area.of(briefing.hq().side().front()), briefing, most));
        }
        return goals;
    }

    /** As order text has it, for a zone. */
    String inOrders(Area zone, Grid grid) {
        return isPlace && PLAIN_NAME.matcher(name).matches() ? name : grid.label(area.sharedWith(zone));
    }

    /** To leave by, or to block. A place counts twice, as one side's gain is the other's loss; so this is worth half of all steps. */
    private static Goal at(Exit exit, Briefing briefing) {
        Goal ground = on(exit.hexes(), briefing, exit.points() * (Unit.steps(briefing.troops()) + 1) / 2);
        return new Goal(
                ground.name,
                ground.isPlace,
                ground.area,
                ground.points,
                ground.turnsLeft,
                exit.side() == briefing.hq().side().number());
    }

    static Goal on(Area area, Briefing briefing, int points) {
        HexMap map = briefing.hq().map();
        return map.places().stream()
                .filter(place -> place.area().equals(area))
                .findFirst()
                .map(place -> new Goal(place.name(), true, area, points, briefing.turnsLeft(), false))
                .orElseGet(() -> new Goal(map.label(area.centre()), false, area, points, briefing.turnsLeft(), false));
    }
}
