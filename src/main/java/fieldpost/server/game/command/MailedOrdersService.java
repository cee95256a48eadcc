package fieldpost.server.game.command;

import static fieldpost.server.mail.LetterTexts.say;
import static fieldpost.server.mail.LetterTexts.sentences;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.TypedStatement;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.server.PageTexts;
import fieldpost.server.TypedText;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SideKnowledge;
import fieldpost.server.game.command.MailedOrdersOutcome.Outcome;
import fieldpost.server.game.letters.ReplyAccess;
import fieldpost.server.game.store.RulingRow;
import fieldpost.server.game.store.UnsentOrdersRepository;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Works a mail into a seat's orders. It replaces only what it names, and never what was written after it. */
@Service
public record MailedOrdersService(
        CommanderService commands,
        MailedOrdersRepository mailed,
        Clock clock,
        ReturnedOpsheetService returned,
        UnsentOrdersRepository unsent) {
    /** A mail that confirms, by saying "no change", counts as orders even without a statement. */
    public MailedOrdersOutcome take(
            ReplyAccess writer, String text, boolean confirms, Instant written, Instant arrived) {
        SeatAccess access = writer.access();
        if (TypedText.exceeds(text, CommanderService.LONGEST_ORDERS)) {
            return MailedOrdersOutcome.refused(CommanderService.IF_LONGER);
        }
        Vocabulary known = commands.known(access)
                .map(SideKnowledge::vocabulary)
                .orElseGet(() -> new Vocabulary(commands.map(access), List.of()));
        Grammar grammar = commands.grammar(access);
        MailedOrderText mail = commands.readMail(access, known, writer.turn(), TypedText.clean(text));
        boolean meansOrders = !mail.passages().isEmpty() || !mail.faults().isEmpty();
        Optional<Words> obstacle = obstacle(writer, written);
        if (obstacle.isPresent() && (meansOrders || confirms)) {
            return meansOrders
                    ? keep(writer, mail, obstacle.get(), arrived)
                    : MailedOrdersOutcome.refused(mail, obstacle.get());
        }
        MailedOrderText fresh = mail.without(mailed.namedSince(writer, written));
        Set<TypedStatement> taken = new HashSet<>(fresh.passages());
        List<TypedStatement> outdated = mail.passages().stream()
                .filter(passage -> !taken.contains(passage))
                .toList();
        if (taken.isEmpty() && !confirms) {
            return new MailedOrdersOutcome(Outcome.UNCHANGED, fresh, outdated, Words.NONE, false);
        }
        String present = commands.orders(access, writer.turn()).text();
        String amended = fresh.amend(grammar, known, Submission.of(access.seat().id(), writer.turn(), present));
        List<RulingRow> unanswered = returned.notAmong(access, fresh.passages());
        OrdersReceipt receipt = commands.submit(access, writer.turn(), amended, OptionalInt.empty());
        if (receipt instanceof OrdersReceipt.Refused refused) {
            return MailedOrdersOutcome.refused(mail, refused.message());
        }
        var accepted = (OrdersReceipt.Accepted) receipt;
        // A returned opsheet is still in the text, but he has not sent it again.
        unanswered.forEach(ruling -> ruling.tieTo(commands.orders(access, writer.turn())));
        mailed.record(writer, accepted.version(), fresh, written, clock.instant());
        return taken.isEmpty()
                ? new MailedOrdersOutcome(Outcome.CONFIRMED, fresh, outdated, Words.NONE, false)
                : new MailedOrdersOutcome(
                        Outcome.CHANGED,
                        fresh,
                        outdated,
                        Words.NONE,
                        accepted.findings().stream().anyMatch(Finding::isError));
    }

    /** Until the seat next sends orders, it is not ready and is reminded. */
    public void noteUnfinished(ReplyAccess writer) {
        if (commands.progress(writer.access()).isOpen(writer.turn())) {
            unsent.noteUnfinishedMail(writer.access().game(), commands.orders(writer.access(), writer.turn()));
        }
    }

    private Optional<Words> obstacle(ReplyAccess writer, Instant written) {
        GameProgress progress = commands.progress(writer.access());
        if (writer.answersATurnTakenBack()) {
            return Optional.of(say("refused.taken-back"));
        }
        if (!progress.isOpen(writer.turn())) {
            return Optional.of(PageTexts.say("refusal.turn-closed", writer.turn(), progress.standing()));
        }
        return mailed.wasReplacedSince(writer, written) ? Optional.of(say("refused.replaced")) : Optional.empty();
    }

    private MailedOrdersOutcome keep(ReplyAccess writer, MailedOrderText mail, Words why, Instant arrived) {
        commands.keepAsDraft(writer.access(), writer.turn(), mail.text(), arrived);
        return MailedOrdersOutcome.refused(mail, sentences(why, say("refused.kept")));
    }
}
