package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Waypoint;
import java.util.List;

/**
 * What an opsheet asks of one unit.
 *
 * @param support ground to cover by fire; else empty
 * @param hasOwnObjective whether the objective is its task's, and not the whole opsheet's
 */
public record UnitTask(List<Waypoint> route, Area objective, Area support, boolean hasOwnObjective) {

    /** Beyond so many hexes an objective is taken by reaching it, not by searching it. */
    public static final int SEARCHABLE = 20;

    /** Whether it only covers ground, from wherever the staff finds best. */
    public boolean isSupportOnly() {
        return !support.isEmpty() && !hasOwnObjective;
    }

    /** Whether another asks the same, by whatever names. */
    boolean isSameGround(UnitTask other) {
        return legs().equals(other.legs())
                && objective.equals(other.objective)
                && support.equals(other.support)
                && hasOwnObjective == other.hasOwnObjective;
    }

    List<Area> legs() {
        return route.stream().map(Waypoint::area).toList();
    }

    /** Where a unit on some leg of the route heads for. */
    public Area goal(int leg) {
        return leg < route.size() ? route.get(leg).area() : objective;
    }

    /** Hexes still to go from somewhere on a leg, by the route. */
    public int remaining(int leg, Hex from) {
        int hexes = 0;
        Hex at = from;
        for (int next = Math.min(leg, route.size()); next <= route.size(); next++) {
            Hex reached = goal(next).nearestTo(at);
            hexes += at.distanceTo(reached);
            at = reached;
        }
        return hexes;
    }
}
