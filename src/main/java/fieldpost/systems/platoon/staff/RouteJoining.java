package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineStep;
import fieldpost.engine.orders.Waypoint;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where a unit joins a route that it did not start on, so that it does not walk back to the first waypoint. */
final class RouteJoining {
    private RouteJoining() {}

    /** The first waypoint that is nearer to the objective than the unit is. */
    static int ahead(UnitTask task, Hex hex) {
        int leg = 0;
        while (leg < task.route().size()
                && task.objective().distanceTo(task.goal(leg).centre())
                        > task.objective().distanceTo(hex)) {
            leg++;
        }
        return leg;
    }

    /** For a unit that had passed some waypoints of another task. If the new route begins with those, it goes on. */
    static int after(UnitTask old, int passed, UnitTask task, Hex hex) {
        List<Area> behind = old.legs().stream().limit(passed).toList();
        boolean beginsAlike = task.legs().stream().limit(passed).toList().equals(behind);
        return beginsAlike ? behind.size() : ahead(task, hex);
    }

    /** A failure route is written from the objective; a unit skips the stretches that it is clearly behind. */
    static int back(Opsheet sheet, Hex hex) {
        List<Hex> corners = new ArrayList<>(Waypoint.centres(sheet.wayBack()));
        corners.add(0, sheet.objectiveArea().centre());
        int leg = 0;
        for (int later = 1; later < sheet.wayBack().size(); later++) {
            if (2 * offStretch(corners, later, hex) < offStretch(corners, leg, hex)) {
                leg = later;
            }
        }
        return leg;
    }

    private static int offStretch(List<Hex> corners, int leg, Hex hex) {
        Stream<Hex> between = LineStep.between(corners.get(leg), corners.get(leg + 1)).stream()
                .map(LineStep::one);
        return Stream.concat(between, corners.subList(leg, leg + 2).stream())
                .mapToInt(hex::distanceTo)
                .min()
                .orElseThrow();
    }
}
