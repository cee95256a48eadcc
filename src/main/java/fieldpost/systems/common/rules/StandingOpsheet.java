package fieldpost.systems.common.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.function.Predicate;

/**
 * An opsheet that takes effect at once, and stands until its units get another.
 *
 * @param <T> what the rule system's own clauses say
 * @param objective empty if its units stay where the route ends, or where they are
 * @param text as it was sent
 */
public record StandingOpsheet<T>(
        String formation,
        String name,
        List<String> units,
        List<Waypoint> route,
        List<Waypoint> objective,
        T terms,
        int since,
        String text) {
    public StandingOpsheet<T> keeping(Predicate<String> unit) {
        return new StandingOpsheet<>(
                formation, name, units.stream().filter(unit).toList(), route, objective, terms, since, text);
    }

    public Area goal() {
        return Waypoint.union(objective);
    }

    /** Such as "Glitz and 0412"; empty if it has no objective. */
    public Words goalName() {
        return Names.list(objective, Waypoint::name, "and");
    }
}
