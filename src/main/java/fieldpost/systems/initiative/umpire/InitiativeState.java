package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Holdings;
import fieldpost.engine.Sightings;
import fieldpost.fog.Result;
import fieldpost.systems.initiative.staff.Records;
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
        Holdings holdings,
        @Nullable Result result) {
    public record Camp(Records records, Sightings sightings) {}
}
