package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import java.util.Map;
import java.util.Set;

/**
 * Where a side's commanders deploy in turn 0.
 *
 * @param areas by formation, for those that have one
 * @param freeEntries the ids of the units to which the scenario gives no hex, and so no place of entry
 */
public record SetUpAreas(Map<String, Area> areas, Set<String> freeEntries) {
    public Area areaOf(String formation) {
        return areas.getOrDefault(formation, Area.NONE);
    }

    public Area whole() {
        return areas.values().stream().reduce(Area.NONE, Area::plus);
    }

    /** What the scenario or the referee has put outside its formation's area stays there. */
    public boolean isFree(Unit unit) {
        return areaOf(unit.formation()).contains(unit.hex())
                && (unit.isOnMap() || (unit.isPromised() && freeEntries.contains(unit.id())));
    }

    /** Reinforcements come from off the map, so they enter at its edge if the area reaches that. */
    public static Area entries(Area area, Grid grid) {
        Area edge = Area.of(area.stream().filter(grid::isEdge).toList());
        return edge.isEmpty() ? area : edge;
    }
}
