package fieldpost.systems.common.rules;

import static fieldpost.systems.common.rules.CommonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.MapMark;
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

    /** None if it has no area. */
    public Stream<MapMark> marks(String formationName) {
        return area.isEmpty()
                ? Stream.empty()
                : Stream.of(MapMark.over(
                        MapMark.Kind.MISSION, formation, say("mission.mark", formationName, Names.term(task)), area));
    }
}
