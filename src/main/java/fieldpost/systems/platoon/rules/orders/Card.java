package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Waypoint;
import org.jspecify.annotations.Nullable;

/**
 * One order card.
 *
 * @param objective what a card to take an objective names; else null
 */
public record Card(Suit suit, @Nullable Waypoint objective) {

    /** Of the cards that fit, a staff plays the first. */
    public enum Suit {
        TAKE,
        ATTACK,
        RALLY,
        WITHDRAW
    }

    public static Card of(Suit suit) {
        return new Card(suit, null);
    }

    public boolean names(Area ground) {
        return objective != null && objective.area().overlaps(ground);
    }

    public String words() {
        return objective == null ? Names.of(suit) : "take " + objective.name();
    }
}
