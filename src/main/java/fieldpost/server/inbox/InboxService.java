package fieldpost.server.inbox;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.orders.ProseDetector;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.MailedOrdersOutcome;
import fieldpost.server.game.command.MailedOrdersService;
import fieldpost.server.game.letters.ReplyAccess;
import fieldpost.server.game.letters.ReplyService;
import fieldpost.server.mail.MailErrorText;
import fieldpost.server.mail.MailboxRepository;
import fieldpost.server.mail.OutboxService;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Deals with one mail in one transaction: its orders, its answer, and the note that it has been dealt with. */
@Service
class InboxService {
    /** A robot that answers every answer, and does not say that it is one, falls silent once it gets none. */
    static final int MOST_IDLE_ANSWERS_A_DAY = 10;

    private static final int MOST_ANSWERS_A_DAY = 100;
    private static final Duration DAY = Duration.ofDays(1);
    private static final Logger LOG = LoggerFactory.getLogger(InboxService.class);

    private final ReplyService replyService;
    private final MailedOrdersService orders;
    private final CommanderService commands;
    private final AnswerWriter answer;
    private final OutboxService outbox;
    private final HandledMailRepository taken;
    private final MailboxRepository mailbox;
    private final Clock clock;

    InboxService(
            ReplyService replyService,
            MailedOrdersService orders,
            CommanderService commands,
            AnswerWriter answer,
            OutboxService outbox,
            HandledMailRepository taken,
            MailboxRepository mailbox,
            Clock clock) {
        this.replyService = replyService;
        this.orders = orders;
        this.commands = commands;
        this.answer = answer;
        this.outbox = outbox;
        this.taken = taken;
        this.mailbox = mailbox;
        this.clock = clock;
    }

    @Transactional
    void take(IncomingMail mail, Instant arrived) {
        switch (mail.origin()) {
            case MACHINE -> passOver(mail, "It is an auto-reply, a receipt, a notice of delay or list mail.");
            case BOUNCE -> {
                if (!outbox.bounced(mail.returned(), mail.tokens(), mail.fault().toString())) {
                    passOver(
                            mail,
                            "It is a bounce that names none of our letters: "
                                    + MailErrorText.of(mail.fault().toString()));
                }
            }
            case PERSON ->
                mail.tokens().stream()
                        .map(replyService::admit)
                        .filter(Optional::isPresent)
                        .findFirst()
                        .map(Optional::orElseThrow)
                        .ifPresentOrElse(
                                writer -> take(mail, arrived, writer),
                                () -> passOver(
                                        mail,
                                        mail.tokens().isEmpty()
                                                ? "It is no reply: the address that it went to has no token."
                                                : "Its token is unknown, or its seat has changed hands."));
        }
    }

    @Transactional
    void passOver(IncomingMail mail, String reason) {
        LOG.info("A mail was passed over, and is listed at /admin. {}", reason);
        mailbox.add(
                mail.fingerprint(),
                new MailboxRepository.PassedOver(
                        clock.instant(), MailErrorText.of(mail.sender()), MailErrorText.of(mail.subject()), reason));
    }

    private void take(IncomingMail mail, Instant arrived, ReplyAccess writer) {
        // The game's lock makes another server wait here until this one has committed.
        if (taken.has(mail.fingerprint())) {
            return;
        }
        MailOutcome reading = obey(mail, arrived, writer);
        if (reading.isUnfinished()) {
            orders.noteUnfinished(writer);
        }
        boolean idle = reading.isIdle();
        taken.add(mail.fingerprint(), writer.access(), idle, clock.instant());
        int today = taken.countSince(writer.access(), idle, clock.instant().minus(DAY));
        if (today > (idle ? MOST_IDLE_ANSWERS_A_DAY : MOST_ANSWERS_A_DAY)) {
            passOver(mail, "It was read but not answered, since its seat has had too many answers today.");
        } else {
            answer(writer, reading);
        }
    }

    private MailOutcome obey(IncomingMail mail, Instant arrived, ReplyAccess writer) {
        if (!mail.fault().isEmpty()) {
            return new MailOutcome(mail, ReplyText.NONE, MailCommands.NONE, MailedOrdersOutcome.refused(mail.fault()));
        }
        Predicate<String> beginsLikeOrders = new ProseDetector(commands.grammar(writer.access()))::beginsLikeOrders;
        Predicate<String> asksSomething =
                beginsLikeOrders.or(line -> MailCommands.Command.in(line).isPresent());
        ReplyText reply = ReplyText.of(mail.parts().texts(), replyService.quotable(writer), asksSomething);
        MailCommands mailCommands = MailCommands.of(mail.subject(), reply.typed(), asksSomething);
        MailedOrdersOutcome amended = orders.take(
                writer,
                mailCommands.rest(),
                mailCommands.has(MailCommands.Command.NO_CHANGE),
                writtenAt(mail, arrived),
                arrived);
        return new MailOutcome(
                mail,
                beginsLikeOrders.test(mail.subject())
                        ? reply.naming(
                                say("answer.subject-line", mail.subject()).in(writer.language()))
                        : reply,
                mailCommands,
                amended);
    }

    private void answer(ReplyAccess writer, MailOutcome reading) {
        String messageId = reading.mail().messageId();
        boolean report = reading.commands().has(MailCommands.Command.REPORT)
                && commands.progress(writer.access()).phase() != GamePhase.PREPARING;
        if (report) {
            replyService.answerWithReport(writer, messageId);
        }
        if (!report || !reading.asksOnlyForTheReport()) {
            replyService.answer(writer, messageId, answer.to(writer, reading));
        }
    }

    /** A date that cannot be true would make a mail newer, or older, than all others. */
    private Instant writtenAt(IncomingMail mail, Instant arrived) {
        Instant date = mail.date();
        return date == null || date.isAfter(clock.instant().plus(DAY)) || date.isBefore(Instant.EPOCH.plus(DAY))
                ? arrived
                : date;
    }
}
