package fieldpost.engine.dice;

/**
 * One die as it fell, with all that is needed to check it against the seed.
 *
 * @param count how many dice had been rolled for the same key in that turn
 */
public record Roll(RollKey key, int count, int faces, int value) {}
