package fieldpost.server.inbox;

import fieldpost.server.game.command.MailedOrdersOutcome;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What was made of a commander's mail. */
record MailOutcome(IncomingMail mail, ReplyText reply, MailCommands commands, MailedOrdersOutcome amended) {
    private static final Pattern PICTURE = Pattern.compile("(?i).*(\\.(png|gif|jpe?g)|image/\\w+)");

    /** Whether something that he meant as orders was not taken. A picture is most often a logo, or our own map. */
    boolean losesOrders() {
        return !amended.mail().faults().isEmpty()
                || reply.changesQuote()
                || !mail.fault().isEmpty()
                || !mail.parts().unread().stream().allMatch(PICTURE.asMatchPredicate());
    }

    /** Whether he has more to do before his orders are as he wants them. */
    boolean isUnfinished() {
        return losesOrders() || amended.hasErrors();
    }

    boolean isIdle() {
        return changesNothing() && commands.asked().isEmpty();
    }

    /** Whether the report is all that he needs to be sent. */
    boolean asksOnlyForTheReport() {
        return commands.asked().equals(Set.of(MailCommands.Command.REPORT))
                && changesNothing()
                && Stream.of(amended.mail().lines(), reply.quoted(), reply.prose())
                        .allMatch(List::isEmpty);
    }

    private boolean changesNothing() {
        return amended.outcome() == MailedOrdersOutcome.Outcome.UNCHANGED
                && amended.outdated().isEmpty()
                && !losesOrders();
    }
}
