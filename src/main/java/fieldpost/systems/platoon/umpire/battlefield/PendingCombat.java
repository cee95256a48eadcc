package fieldpost.systems.platoon.umpire.battlefield;

import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.Unit;
import java.util.Map;

/** A hex that has been entered, and waits to be fought for by points. */
public record PendingCombat(
        Army attacker, Hex hex, boolean wasUnseen, boolean isAmbush, Map<Unit, Approach> approaches) {
    /** How an attacker came into the hex. */
    public record Approach(Hex from, boolean charging) {}
}
