package fieldpost.systems.initiative.umpire;

import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.umpire.ObjectiveHolders;
import fieldpost.systems.common.umpire.SavedBattle;
import fieldpost.systems.initiative.staff.DivisionKnowledge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The truth between two turns.
 *
 * @param turn the next to be played
 * @param camps in the scenario's order of sides
 */
public record InitiativeState(
        int turn,
        List<Camp> camps,
        ObjectiveHolders holdings,
        @Nullable GameResult result) implements SavedBattle {
    public record Camp(DivisionKnowledge records, ContactBook sightings) {}

    /** Of two sides that have seen nothing and hold nothing. */
    static InitiativeState of(int turn, DivisionKnowledge first, DivisionKnowledge second) {
        List<Camp> camps = List.of(new Camp(first, ContactBook.NONE), new Camp(second, ContactBook.NONE));
        return new InitiativeState(turn, camps, ObjectiveHolders.NONE, null);
    }
}
