package fieldpost.server.game;

import org.jspecify.annotations.Nullable;

/**
 * What stood in a seat's order form when it last saved itself. It is never played.
 *
 * @param revision rises with every change; a form hands it back to show what it replaces
 * @param basedOn the {@link SeatOrders#version} that the writer had before him
 * @param text null if there is no draft; an empty one is a draft of "no change"
 */
public record WorkingDraft(
        int revision, int turn, int basedOn, @Nullable String text) {
    public static final WorkingDraft NONE = new WorkingDraft(0, 0, 0, null);

    public boolean differsFrom(String other) {
        return text != null && !text.strip().equals(other.strip());
    }

    /** Whether it is unsent work on these very orders, with no turn or sending in between. */
    public boolean continues(SeatOrders orders) {
        return turn == orders.turn() && basedOn == orders.version() && differsFrom(orders.text());
    }

    /** What the order form opens with: this, if it continues those orders, or else they. */
    public String over(SeatOrders orders) {
        return text != null && continues(orders) ? text : orders.text();
    }
}
