package fieldpost.systems.common.rules;

import static fieldpost.systems.common.rules.CommonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.MapMark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What the overall commander wants of a formation. It binds nobody but the computer, and stands until he changes it.
 *
 * @param area empty if he names no ground
 */
public record Mission(String formation, Task task, Area area) {
    public enum Task {
        ATTACK,
        DEFEND,
        RESERVE
    }

    /** Its area by the names of places, if it is made of them, and else by its hexes. */
    public List<String> ground(HexMap map) {
        List<Place> places = new ArrayList<>();
        Area left = area;
        for (Place place : map.places().stream()
                .filter(each -> area.containsAll(each.area()))
                .sorted(Comparator.comparingInt(each -> -each.area().size()))
                .toList()) {
            if (left.overlaps(place.area())) {
                places.add(place);
                left = left.minus(place.area());
            }
        }
        return left.isEmpty()
                ? places.stream().map(Place::name).toList()
                : List.of(map.grid().label(area));
    }

    /** None if it has no area. */
    public Stream<MapMark> marks() {
        return area.isEmpty()
                ? Stream.empty()
                : Stream.of(MapMark.over(
                        MapMark.Kind.MISSION, formation, say("mission.mark", formation, Names.of(task)), area));
    }
}
