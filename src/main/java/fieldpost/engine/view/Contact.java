package fieldpost.engine.view;

import fieldpost.engine.map.Hex;
import java.util.Comparator;

/**
 * Enemies as a side believes them to be. It is not a unit: it may be several, or gone.
 *
 * @param id the side's own number for it, such as {@code C4}
 * @param strength in steps, perhaps wrongly estimated
 * @param current whether it is spotted now
 */
public record Contact(
        String id, Hex hex, String kind, UnitSymbol symbol, int strength, boolean current, int lastSeenTurn) {
    public Contact lost(int turn) {
        return new Contact(id, hex, kind, symbol, strength, false, turn);
    }

    public Contact withStrength(int other) {
        return new Contact(id, hex, kind, symbol, other, current, lastSeenTurn);
    }

    /** The order in which a staff suspects lost contacts of being what has come into sight in a hex. */
    public static Comparator<Contact> likeliestAt(Hex hex) {
        return Comparator.<Contact>comparingInt(lost -> lost.hex.distanceTo(hex))
                .thenComparingInt(lost -> -lost.lastSeenTurn);
    }
}
