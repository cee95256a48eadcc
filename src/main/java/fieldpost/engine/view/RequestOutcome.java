package fieldpost.engine.view;

import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Wording;

/**
 * What became of a request that was put this turn.
 *
 * @param what such as "artillery, high explosive on Village (1205)"
 */
public record RequestOutcome(String formation, String id, String what, Status status, String reason) {
    private record DatedRequest(String what, int turn) implements Fact {}

    public enum Status {
        GRANTED,
        REFUSED
    }

    RequestOutcome dated(int turn) {
        return new RequestOutcome(formation, id, Wording.of(new DatedRequest(what, turn)), status, reason);
    }
}
