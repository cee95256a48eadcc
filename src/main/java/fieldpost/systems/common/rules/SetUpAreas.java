package fieldpost.systems.common.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.AreaReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.view.MapMark;
import java.util.Map;
import java.util.Set;

/**
 * Where a side's commanders deploy in turn 0.
 *
 * @param areas by formation, for those that have one
 * @param freeEntries the ids of the units to which the scenario gives no hex, and so no place of entry
 */
public record SetUpAreas(Map<String, Area> areas, Set<String> freeEntries) {

    public static final SetUpAreas NONE = new SetUpAreas(Map.of(), Set.of());

    public static final int MOST_HEXES = 5_000;

    public Area areaOf(String formation) {
        return areas.getOrDefault(formation, Area.NONE);
    }

    public Area whole() {
        return areas.values().stream().reduce(Area.NONE, Area::plus);
    }

    /** A formation's, as its scenario gives it. */
    public static Area read(ScenarioEntry entry, HexMap map) {
        Area area = AreaReader.read(entry, "the set-up area", map);
        if (area.isEmpty() || area.size() > MOST_HEXES) {
            throw entry.fault("a set-up area may have from 1 to 5,000 hexes, and this one has " + area.size() + ".");
        }
        return area;
    }

    public MapMark mark(String formation, String name) {
        return MapMark.over(MapMark.Kind.SET_UP, formation, CommonMessages.say("deploy.mark", name), areaOf(formation));
    }

    /** Reinforcements come from off the map, so they enter at its edge if the area reaches that. */
    public static Area entries(Area area, Grid grid) {
        Area edge = Area.of(area.stream().filter(grid::isEdge).toList());
        return edge.isEmpty() ? area : edge;
    }
}
