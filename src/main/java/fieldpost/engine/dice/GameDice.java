package fieldpost.engine.dice;

import java.util.Collections;
import java.util.List;

/**
 * A game's dice: the seed's, but for turns that were taken back and thrown anew.
 *
 * @param rethrown a turn's number, once for each time that it was given new dice
 */
public record GameDice(Seed seed, List<Integer> rethrown) implements DiceSource {
    public int timesRethrown(int turn) {
        return Collections.frequency(rethrown, turn);
    }

    @Override
    public int draw(int turn, RollKey key, int count, int faces) {
        return seed.draw(turn, key, count, faces, timesRethrown(turn));
    }
}
