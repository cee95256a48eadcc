package fieldpost.engine;

import fieldpost.fog.Symbol;

/**
 * How the editor draws a unit of a scenario file.
 *
 * @param arrives the turn in which it enters; 0 if it is there from the start
 */
public record CounterFace(Symbol symbol, int steps, String mode, int arrives) {
    public static final CounterFace PLAIN = new CounterFace(Symbol.INFANTRY, 1, "fire", 0);
}
