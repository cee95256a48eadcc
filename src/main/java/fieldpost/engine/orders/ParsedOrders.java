package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.rules.Finding;
import java.util.List;
import java.util.stream.Stream;

/**
 * A submission as it was read.
 *
 * @param unread the lines outside any statement that could not be read, so that a form can keep them
 */
public record ParsedOrders(String seat, List<Statement> statements, List<Line> unread, List<Finding> findings) {
    /** The statements that count. */
    public List<Statement> sound() {
        return statements.stream().filter(Statement::sound).toList();
    }

    /** Warnings of what was read, but perhaps not as it was meant: a dash in a route looks like "from … to". */
    public List<Finding> doubts() {
        return sound().stream()
                .flatMap(statement -> Stream.concat(Stream.of(statement), statement.clauses().stream()))
                .flatMap(statement -> statement
                        .waypoints()
                        .filter(Waypoint::isRectangle)
                        .limit(1)
                        .map(rectangle -> Finding.warning(
                                seat, Finding.SYNTAX, statement.line(), say("rectangle", rectangle.name()))))
                .toList();
    }
}
