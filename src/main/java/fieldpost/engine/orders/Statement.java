package fieldpost.engine.orders;

import java.util.List;
import java.util.stream.Stream;

/**
 * A line that could be read, with its block if it opens one.
 *
 * @param unread the lines of its block that could not be read
 * @param sound whether its whole block could be read; if not, it is set aside
 */
public record Statement(
        Syntax syntax,
        int line,
        SlotValues values,
        Order order,
        List<Statement> clauses,
        List<Line> unread,
        boolean sound) {

    /** That of its last clause, if it has any. */
    public int lastLine() {
        return clauses.stream().mapToInt(Statement::line).max().orElse(line);
    }

    Statement closed(List<Statement> block, List<Line> faulty, boolean ended) {
        return new Statement(
                syntax, line, values, order, List.copyOf(block), List.copyOf(faulty), ended && faulty.isEmpty());
    }

    /** The points of the routes in its own line. */
    Stream<Waypoint> waypoints() {
        return syntax.slots().stream()
                .filter(slot -> slot.kind() == Slot.Kind.ROUTE)
                .flatMap(slot -> values.find(slot).stream())
                .flatMap(route -> ((List<?>) route).stream())
                .map(Waypoint.class::cast);
    }
}
