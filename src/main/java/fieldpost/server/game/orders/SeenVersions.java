package fieldpost.server.game.orders;

import fieldpost.server.game.SeatOrders;
import org.jspecify.annotations.Nullable;

/**
 * What the writer had before him when he opened the form.
 *
 * @param version of the turn's orders
 * @param revision of the seat's draft; a form that has no draft posts none
 */
record SeenVersions(int turn, int version, @Nullable Integer revision) {
    static SeenVersions of(SeatOrders orders, int revision) {
        return new SeenVersions(orders.turn(), orders.version(), revision);
    }

    public int draft() {
        return revision == null ? 0 : revision;
    }

    boolean isOf(SeatOrders orders) {
        return turn == orders.turn() && version == orders.version();
    }
}
