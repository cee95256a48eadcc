package fieldpost.web.commander;

import fieldpost.game.Draft;
import fieldpost.game.SeatOrders;
import fieldpost.game.WorkingDraft;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the order form opens with, and the drafts that it only offers, lest they hide newer orders.
 *
 * @param resumed whether the text is the working draft
 */
record Opening(
        String text,
        boolean resumed,
        @Nullable WorkingDraft earlier,
        @Nullable Draft refused) {

    /** He may ask for a draft that is only offered ("refused", "earlier"), or to do without the stock plan ("blank"). */
    static Opening of(SeatOrders standing, WorkingDraft working, Optional<Draft> refused, String asked) {
        Optional<Draft> reopened = refused.filter(unused -> asked.equals("refused"));
        boolean resumed = reopened.isEmpty()
                && (working.continues(standing) || (asked.equals("earlier") && working.differsFrom(standing.text())));
        String unwritten = asked.equals("blank") && !standing.wereSent() ? "" : standing.text();
        String text = resumed
                ? Objects.requireNonNull(working.text())
                : reopened.map(Draft::text).orElse(unwritten);
        boolean offered = working.differsFrom(text)
                && working.differsFrom(standing.text())
                && refused.map(draft -> working.differsFrom(draft.text())).orElse(true);
        return new Opening(text, resumed, offered ? working : null, reopened.isPresent() ? null : refused.orElse(null));
    }
}
