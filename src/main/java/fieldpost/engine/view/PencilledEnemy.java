package fieldpost.engine.view;

import fieldpost.engine.map.Hex;
import org.jspecify.annotations.Nullable;

/**
 * An enemy that a commander supposes for a rehearsal.
 *
 * @param strength in steps
 * @param goal the hex that it makes for; null if it holds its ground
 */
public record PencilledEnemy(
        String kind,
        int strength,
        String posture,
        Hex hex,
        @Nullable Hex goal) {
    /** What may be pencilled in, and the steps of one such unit. */
    public record Kind(String key, UnitSymbol symbol, int steps, int mostSteps) {}
}
