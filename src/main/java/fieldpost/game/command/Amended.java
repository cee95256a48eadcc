package fieldpost.game.command;

import fieldpost.orders.Addendum;
import fieldpost.orders.Passage;
import java.util.List;

/**
 * What a mail did to a seat's orders.
 *
 * @param mail as it was read, with only the statements that were taken in
 * @param outdated the statements that were left out, since a later mail names the same things
 * @param refusal why nothing was taken in; empty unless it was refused
 * @param hasErrors whether the staff finds errors in the orders that the mail has changed
 */
public record Amended(Outcome outcome, Addendum mail, List<Passage> outdated, String refusal, boolean hasErrors) {
    public enum Outcome {
        CHANGED,
        /** He said "no change", which counts as sending his orders. */
        CONFIRMED,
        UNCHANGED,
        REFUSED
    }

    private static final Addendum UNREAD = new Addendum(List.of(), List.of(), List.of(), List.of(), List.of());

    public static Amended refused(String why) {
        return refused(UNREAD, why);
    }

    static Amended refused(Addendum mail, String why) {
        return new Amended(Outcome.REFUSED, mail.refused(), List.of(), why, false);
    }
}
