package fieldpost.engine;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that the computer is given for one seat and turn, besides that side's view.
 *
 * @param colleagues the orders that the side's other seats have sent for this turn, in the order in which they were sent
 * @param computerSeats those of the side that the computer fills; people hold the rest
 * @param whims for its choices. Nothing of the game's dice can be worked out from them.
 * @param rehearsals for some orders of the side
 */
public record Appointment(
        Seat seat,
        Manner manner,
        List<Submission> colleagues,
        Set<String> computerSeats,
        DiceSource whims,
        Function<List<Submission>, RehearsalUmpire> rehearsals) {

    /** How the computer plays a seat. */
    public enum Manner {
        FULL_STRENGTH,
        /** For a newcomer's opponent. It knows no less, and plans less well. */
        EASY,
        /** For one missed deadline: what stands is left alone. */
        STAND_IN
    }

    /** The side's orders, were the seat to send some text after its colleagues. */
    public List<Submission> with(int turn, String text) {
        return Stream.concat(colleagues.stream(), Stream.of(Submission.of(seat.id(), turn, text)))
                .toList();
    }
}
