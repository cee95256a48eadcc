package fieldpost.server.game.command;

import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.TypedStatement;
import fieldpost.engine.wording.Words;
import java.util.List;

/**
 * What a mail did to a seat's orders.
 *
 * @param mail as it was read, with only the statements that were taken in
 * @param outdated the statements that were left out, since a later mail names the same things
 * @param refusal why nothing was taken in; empty unless it was refused
 * @param hasErrors whether the staff finds errors in the orders that the mail has changed
 */
public record MailedOrdersOutcome(
        Outcome outcome, MailedOrderText mail, List<TypedStatement> outdated, Words refusal, boolean hasErrors) {
    public enum Outcome {
        CHANGED,
        /** He said "no change", which counts as sending his orders. */
        CONFIRMED,
        UNCHANGED,
        REFUSED
    }

    private static final MailedOrderText UNREAD =
            new MailedOrderText(List.of(), List.of(), List.of(), List.of(), List.of());

    public static MailedOrdersOutcome refused(Words why) {
        return refused(UNREAD, why);
    }

    static MailedOrdersOutcome refused(MailedOrderText mail, Words why) {
        return new MailedOrdersOutcome(Outcome.REFUSED, mail.refused(), List.of(), why, false);
    }
}
