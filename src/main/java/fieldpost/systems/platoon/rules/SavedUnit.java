package fieldpost.systems.platoon.rules;

import fieldpost.engine.map.Hex;

/**
 * A unit between two turns.
 *
 * @param arrives the turn for which it is, or was, promised; 0 if it began on the map
 * @param onRoad whether its last step was along a road
 * @param dug the quiet turns that it has spent digging
 */
public record SavedUnit(
        Unit.Badge badge,
        String formation,
        Presence presence,
        int arrives,
        Hex hex,
        int steps,
        UnitMode mode,
        boolean hidden,
        boolean onRoad,
        Morale morale,
        int dug,
        int firedIn,
        int firedOnIn) {
    private static final int NEVER = -9;

    public static SavedUnit fresh(
            Unit.Badge badge,
            String formation,
            int arrives,
            Hex hex,
            int steps,
            UnitMode mode,
            boolean hidden,
            boolean onRoad) {
        Presence presence = arrives > 0 ? Presence.DUE : Presence.ON_MAP;
        return new SavedUnit(
                badge,
                formation,
                presence,
                arrives,
                hex,
                steps,
                mode,
                hidden,
                onRoad && mode == UnitMode.MOVE,
                Morale.STEADY,
                0,
                NEVER,
                NEVER);
    }
}
