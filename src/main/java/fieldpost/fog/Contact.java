package fieldpost.fog;

import fieldpost.map.Hex;

/**
 * Enemies as a side believes them to be. It is not a unit: it may be several, or gone.
 *
 * @param id the side's own number for it, such as {@code C4}
 * @param strength in steps, perhaps wrongly estimated
 * @param current whether it is spotted now
 */
public record Contact(String id, Hex hex, String kind, Symbol symbol, int strength, boolean current, int lastSeenTurn) {
    public Contact lost(int turn) {
        return new Contact(id, hex, kind, symbol, strength, false, turn);
    }
}
