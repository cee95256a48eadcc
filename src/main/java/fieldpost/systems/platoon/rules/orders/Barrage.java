package fieldpost.systems.platoon.rules.orders;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Order;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;

/** One battery's fire on one target, planned in advance. */
public record Barrage(String id, String battery, Hex hex, int from, int turns) implements Order {

    public int lastTurn() {
        return from + turns - 1;
    }

    public boolean firesIn(int turn) {
        return from <= turn && turn <= lastTurn();
    }

    public Fact what() {
        return new BarrageOn(battery, hex);
    }

    private record BarrageOn(String battery, Hex hex) implements Fact {}

    /** {@code turn 3} or {@code turns 3 to 5}. */
    public Words when() {
        return say("barrage.turns", turns, from, lastTurn());
    }
}
