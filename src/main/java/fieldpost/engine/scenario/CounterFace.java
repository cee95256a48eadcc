package fieldpost.engine.scenario;

import fieldpost.engine.view.UnitSymbol;

/**
 * How the editor draws a unit of a scenario file.
 *
 * @param arrives the turn in which it enters; 0 if it is there from the start
 */
public record CounterFace(UnitSymbol symbol, int steps, String mode, int arrives) {
    public static final CounterFace PLAIN = new CounterFace(UnitSymbol.INFANTRY, 1, "fire", 0);
}
