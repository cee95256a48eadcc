package fieldpost.engine.dice;

/** Where dice come from: a game's {@link Seed}, or the loaded dice of a rule case. */
@FunctionalInterface
public interface DiceSource {
    /** A number from 1 to {@code faces}, always the same for the same arguments. */
    int draw(int turn, RollKey key, int count, int faces);
}
