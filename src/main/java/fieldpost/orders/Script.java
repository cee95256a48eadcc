package fieldpost.orders;

import fieldpost.rulebook.Finding;
import java.util.List;

/**
 * A submission as it was read.
 *
 * @param unread the lines outside any statement that could not be read, so that a form can keep them
 */
public record Script(String seat, List<Statement> statements, List<Line> unread, List<Finding> findings) {
    /** The statements that count. */
    public List<Statement> sound() {
        return statements.stream().filter(Statement::sound).toList();
    }
}
