package fieldpost.web.commander;

import fieldpost.game.SeatOrders;
import org.jspecify.annotations.Nullable;

/**
 * What the writer had before him when he opened the form.
 *
 * @param version of the turn's orders
 * @param revision of the seat's draft; a form that has no draft posts none
 */
record Seen(int turn, int version, @Nullable Integer revision) {
    static Seen of(SeatOrders orders, int revision) {
        return new Seen(orders.turn(), orders.version(), revision);
    }

    public int draft() {
        return revision == null ? 0 : revision;
    }

    boolean isOf(SeatOrders orders) {
        return turn == orders.turn() && version == orders.version();
    }
}
