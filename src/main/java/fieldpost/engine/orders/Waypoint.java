package fieldpost.engine.orders;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import java.util.List;

/**
 * A hex, rectangle or place in a list of them. It is reached at any one of its hexes.
 *
 * @param name the place's name, or the hexes as they are written
 */
public record Waypoint(String name, Area area, boolean isPlace) {
    public static Waypoint at(Hex hex, HexMap map) {
        return new Waypoint(map.label(hex), Area.of(hex), false);
    }

    public static Area union(List<Waypoint> waypoints) {
        Area union = Area.NONE;
        for (Waypoint waypoint : waypoints) {
            union = union.plus(waypoint.area());
        }
        return union;
    }

    public static List<Hex> centres(List<Waypoint> waypoints) {
        return Items.map(waypoints, waypoint -> waypoint.area().centre());
    }

    public boolean isRectangle() {
        return !isPlace && area.size() > 1;
    }
}
