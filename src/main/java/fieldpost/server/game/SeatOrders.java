package fieldpost.server.game;

import fieldpost.engine.ComputerOrders;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The orders that a seat would play if the turn were resolved now.
 *
 * @param version how many times it has sent orders for this turn; a form hands this back to show what it replaces
 * @param sentAt null unless a person has sent them or the computer has written them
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
        /** The scenario's plan: for an empty seat, and in turn 0 for a player who has sent none. */
        STOCK,
        PLAYER,
        REFEREE,
        /** For a seat that the computer has, or had earlier in the turn. */
        COMPUTER,
        /** The computer's, for a player who has missed the deadline. */
        STAND_IN
    }

    /** By a person. An empty text counts: "no change" is an order too. */
    public boolean wereSent() {
        return version > 0;
    }

    public Submission submission() {
        return Submission.of(seat.id(), turn, text);
    }

    public boolean byComputer() {
        return source == Source.COMPUTER || source == Source.STAND_IN;
    }

    /** Whether the computer has yet to write them. */
    public boolean areAwaited() {
        return source == Source.COMPUTER && sentAt == null;
    }

    /** The computer's. A person's comments stay in his text. */
    public List<String> reasons() {
        return byComputer() ? ComputerOrders.reasonsIn(text) : List.of();
    }

    /** The text without the {@link #reasons}. */
    public String statements() {
        return byComputer() ? ComputerOrders.statementsIn(text) : text.strip();
    }
}
