package fieldpost.engine.view;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.StoredFact;
import fieldpost.engine.wording.Wording;
import org.jspecify.annotations.Nullable;

/**
 * What became of a request that was put this turn.
 *
 * @param what such as "artillery, high explosive on Village (1205)"
 * @param facts what {@code what} and {@code reason} say; null in a report of the first release
 */
public record RequestOutcome(
        String formation,
        String id,
        String what,
        Status status,
        String reason,
        @Nullable Facts facts) {
    public record Facts(StoredFact what, StoredFact reason) {}

    private record DatedRequest(String what, int turn) implements Fact {}

    public enum Status {
        GRANTED,
        REFUSED
    }

    public static RequestOutcome of(
            String formation, String id, Fact what, boolean isGranted, Fact reason, HexMap map) {
        Facts facts = new Facts(StoredFact.of(what, map), StoredFact.of(reason, map));
        Status status = isGranted ? Status.GRANTED : Status.REFUSED;
        return new RequestOutcome(formation, id, Wording.of(facts.what()), status, Wording.of(facts.reason()), facts);
    }

    RequestOutcome dated(int turn) {
        return new RequestOutcome(formation, id, Wording.of(new DatedRequest(what, turn)), status, reason, facts);
    }
}
