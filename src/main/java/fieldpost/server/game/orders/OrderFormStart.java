package fieldpost.server.game.orders;

import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.WorkingDraft;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the order form opens with, and the drafts that it only offers, lest they hide newer orders.
 *
 * @param resumed whether the text is the working draft
 */
record OrderFormStart(
        String text,
        boolean resumed,
        @Nullable WorkingDraft earlier,
        @Nullable RefusedOrders refused) {

    /** He may ask for a draft that is only offered ("refused", "earlier"), or to do without the stock plan ("blank"). */
    static OrderFormStart of(SeatOrders standing, WorkingDraft working, Optional<RefusedOrders> refused, String asked) {
        Optional<RefusedOrders> reopened = refused.filter(unused -> asked.equals("refused"));
        boolean resumed = reopened.isEmpty()
                && (working.continues(standing) || (asked.equals("earlier") && working.differsFrom(standing.text())));
        String unwritten = asked.equals("blank") && !standing.wereSent() ? "" : standing.text();
        String text = resumed
                ? Objects.requireNonNull(working.text())
                : reopened.map(RefusedOrders::text).orElse(unwritten);
        boolean offered = working.differsFrom(text)
                && working.differsFrom(standing.text())
                && refused.map(draft -> working.differsFrom(draft.text())).orElse(true);
        return new OrderFormStart(
                text, resumed, offered ? working : null, reopened.isPresent() ? null : refused.orElse(null));
    }
}
