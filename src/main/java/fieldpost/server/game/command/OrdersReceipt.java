package fieldpost.server.game.command;

import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefusedOrders;
import java.util.List;

/** What became of orders that were sent. */
public sealed interface OrdersReceipt {

    /** They are stored, and count unless they are replaced. Errors set aside only the statements that they name. */
    record Accepted(int version, List<Finding> findings) implements OrdersReceipt {}

    /**
     * They do not count. Unless they were too long, they are kept as the seat's {@link RefusedOrders}.
     *
     * @param cause {@code REVISED} if other orders for the seat came in after the form was opened
     */
    record Refused(Refusal.Kind cause, Words message) implements OrdersReceipt {}
}
