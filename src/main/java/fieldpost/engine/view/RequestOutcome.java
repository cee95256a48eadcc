package fieldpost.engine.view;

import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * What became of a request that was put this turn.
 *
 * @param what such as "high explosive on Village (1205)"
 * @param workings how the guns or aircraft were shared out
 */
public record RequestOutcome(
        String formation, String id, Words what, Status status, Words reason, List<Working> workings) {
    private record DatedRequest(Words what, int turn) implements Fact {}

    public enum Status {
        GRANTED,
        REFUSED
    }

    RequestOutcome dated(int turn) {
        return new RequestOutcome(formation, id, Words.of(new DatedRequest(what, turn)), status, reason, workings);
    }
}
