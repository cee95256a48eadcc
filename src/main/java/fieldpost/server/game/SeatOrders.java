package fieldpost.server.game;

import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The orders that a seat would play if the turn were resolved now.
 *
 * @param version how many times it has sent orders for this turn; a form hands this back to show what it replaces
 * @param sentAt null unless they were sent
 */
public record SeatOrders(
        Seat seat,
        int turn,
        Source source,
        int version,
        String text,
        @Nullable Instant sentAt) {

    public enum Source {
        /** Nothing has been sent, and standing orders carry on. */
        NONE,
        /** The scenario's plan: for an empty seat, and in turn 0 for any seat that has sent none. */
        STOCK,
        PLAYER,
        REFEREE
    }

    /** An empty text counts: "no change" is an order too. */
    public boolean wereSent() {
        return version > 0;
    }

    public Submission submission() {
        return Submission.of(seat.id(), turn, text);
    }
}
