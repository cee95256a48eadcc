package fieldpost.engine.view;

import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * Something other than an opsheet that was ordered in an earlier turn, and still holds.
 *
 * @param formations those that it concerns; none if it concerns the whole side
 */
public record StandingOrder(Kind kind, List<String> formations, Words text) {
    /** In the order in which they are listed. */
    public enum Kind {
        MISSION,
        ARTILLERY_PRIORITY,
        AIR_PRIORITY,
        SECTOR,
        ATTACHMENT,
        DEDICATION,
        BARRAGE,
        REQUEST,
        INTERDICTION
    }

    public boolean concerns(String seat) {
        return formations.isEmpty() || formations.contains(seat);
    }
}
