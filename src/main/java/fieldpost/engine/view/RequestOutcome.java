package fieldpost.engine.view;

/**
 * What became of a request that was put this turn.
 *
 * @param what such as "artillery, high explosive on Village (1205)"
 */
public record RequestOutcome(String formation, String id, String what, Status status, String reason) {
    public enum Status {
        GRANTED,
        REFUSED
    }

    RequestOutcome dated(int turn) {
        return new RequestOutcome(formation, id, what + ", turn " + turn, status, reason);
    }
}
