package fieldpost.game.command;

import fieldpost.game.Draft;
import fieldpost.rulebook.Finding;
import java.util.List;

/** What became of orders that were sent. */
public sealed interface Receipt {

    /** They are stored, and count unless they are replaced. Errors set aside only the statements that they name. */
    record Accepted(int version, List<Finding> findings) implements Receipt {}

    /** They do not count. Unless they were too long, they are kept as the seat's {@link Draft}. */
    record Refused(Cause cause, String message) implements Receipt {}

    enum Cause {
        TURN_NOT_OPEN,
        /** Other orders for the seat came in after the form was opened. */
        OVERTAKEN,
        TOO_LONG
    }
}
