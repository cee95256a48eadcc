package fieldpost.systems.initiative.umpire;

import fieldpost.engine.view.GameResult;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.umpire.ObjectiveHolders;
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
        @Nullable GameResult result) {
    public record Camp(DivisionKnowledge records, ContactBook sightings) {}
}
