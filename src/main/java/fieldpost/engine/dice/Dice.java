package fieldpost.engine.dice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dice of one turn. Each key keeps its own count, so an unseen roll never shifts a seen one. */
public final class Dice {
    private final DiceSource luck;
    private final int turn;
    private final Map<RollKey, Integer> counts = new HashMap<>();
    private final List<Roll> rolls = new ArrayList<>();

    public Dice(DiceSource luck, int turn) {
        this.luck = luck;
        this.turn = turn;
    }

    public int roll(RollKey key, int faces) {
        int count = counts.merge(key, 1, Integer::sum) - 1;
        int value = luck.draw(turn, key, count, faces);
        rolls.add(new Roll(key, count, faces, value));
        return value;
    }

    public TwoDice rollTwo(RollKey key) {
        return new TwoDice(roll(key, 6), roll(key, 6));
    }

    public List<Roll> rolls() {
        return List.copyOf(rolls);
    }
}
