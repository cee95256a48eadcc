package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Waypoint;
import java.util.List;

/** What a commander orders as a battalion or regimental HQ. */
public sealed interface HqOrder extends Order {

    record Hand(List<Card> cards) implements HqOrder {}

    /** The objective says which card to take an objective is meant, where there are several. */
    record Give(String formation, Card.Suit suit, List<Waypoint> objective) implements HqOrder {}

    /** With no other formation named, the regimental HQ takes it over. */
    record TakeOver(String formation, String by) implements HqOrder {}

    /** Named for what the units are to do. */
    record Flare(Signal signal) implements HqOrder {}

    enum Signal {
        ATTACK,
        DEFEND,
        WITHDRAW
    }
}
