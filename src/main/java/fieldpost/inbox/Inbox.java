package fieldpost.inbox;

import fieldpost.game.Phase;
import fieldpost.game.command.Amended;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.MailedOrders;
import fieldpost.game.post.Correspondence;
import fieldpost.game.post.Correspondent;
import fieldpost.orders.Prose;
import fieldpost.outbox.Complaint;
import fieldpost.outbox.MailboxRepository;
import fieldpost.outbox.Outbox;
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
class Inbox {
    /** A robot that answers every answer, and does not say that it is one, falls silent once it gets none. */
    static final int MOST_IDLE_ANSWERS_A_DAY = 10;

    private static final int MOST_ANSWERS_A_DAY = 100;
    private static final Duration DAY = Duration.ofDays(1);
    private static final Logger LOG = LoggerFactory.getLogger(Inbox.class);

    private final Correspondence correspondence;
    private final MailedOrders orders;
    private final CommandPost commandPost;
    private final Answer answer;
    private final Outbox outbox;
    private final MailTakenRepository taken;
    private final MailboxRepository mailbox;
    private final Clock clock;

    Inbox(
            Correspondence correspondence,
            MailedOrders orders,
            CommandPost commandPost,
            Answer answer,
            Outbox outbox,
            MailTakenRepository taken,
            MailboxRepository mailbox,
            Clock clock) {
        this.correspondence = correspondence;
        this.orders = orders;
        this.commandPost = commandPost;
        this.answer = answer;
        this.outbox = outbox;
        this.taken = taken;
        this.mailbox = mailbox;
        this.clock = clock;
    }

    @Transactional
    void take(Incoming mail, Instant arrived) {
        switch (mail.origin()) {
            case MACHINE -> passOver(mail, "It is an auto-reply, a receipt, a notice of delay or list mail.");
            case BOUNCE -> {
                if (!outbox.bounced(mail.returned(), mail.tokens(), mail.fault())) {
                    passOver(mail, "It is a bounce that names none of our letters: " + Complaint.of(mail.fault()));
                }
            }
            case PERSON ->
                mail.tokens().stream()
                        .map(correspondence::admit)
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
    void passOver(Incoming mail, String reason) {
        LOG.info("A mail was passed over, and is listed at /admin. {}", reason);
        mailbox.add(
                mail.fingerprint(),
                new MailboxRepository.PassedOver(
                        clock.instant(), Complaint.of(mail.sender()), Complaint.of(mail.subject()), reason));
    }

    private void take(Incoming mail, Instant arrived, Correspondent writer) {
        // The game's lock makes another server wait here until this one has committed.
        if (taken.has(mail.fingerprint())) {
            return;
        }
        Reading reading = obey(mail, arrived, writer);
        if (reading.isUnfinished()) {
            orders.noteUnfinished(writer);
        }
        boolean idle = reading.isIdle();
        taken.add(mail.fingerprint(), writer.chair(), idle, clock.instant());
        int today = taken.countSince(writer.chair(), idle, clock.instant().minus(DAY));
        if (today > (idle ? MOST_IDLE_ANSWERS_A_DAY : MOST_ANSWERS_A_DAY)) {
            passOver(mail, "It was read but not answered, since its seat has had too many answers today.");
        } else {
            answer(writer, reading);
        }
    }

    private Reading obey(Incoming mail, Instant arrived, Correspondent writer) {
        if (!mail.fault().isEmpty()) {
            return new Reading(mail, Reply.NONE, Wishes.NONE, Amended.refused(mail.fault()));
        }
        Predicate<String> beginsLikeOrders = new Prose(commandPost.grammar(writer.chair()))::beginsLikeOrders;
        Predicate<String> asksSomething =
                beginsLikeOrders.or(line -> Wishes.Wish.in(line).isPresent());
        Reply reply = Reply.of(mail.parts().texts(), correspondence.quotable(writer), asksSomething);
        Wishes wishes = Wishes.of(mail.subject(), reply.typed(), asksSomething);
        Amended amended = orders.take(
                writer, wishes.rest(), wishes.has(Wishes.Wish.NO_CHANGE), writtenAt(mail, arrived), arrived);
        return new Reading(
                mail,
                beginsLikeOrders.test(mail.subject()) ? reply.naming("Subject: " + mail.subject()) : reply,
                wishes,
                amended);
    }

    private void answer(Correspondent writer, Reading reading) {
        String messageId = reading.mail().messageId();
        boolean report = reading.wishes().has(Wishes.Wish.REPORT)
                && commandPost.progress(writer.chair()).phase() != Phase.PREPARING;
        if (report) {
            correspondence.answer(writer, messageId, correspondence.latestReport(writer));
        }
        if (!report || !reading.asksOnlyForTheReport()) {
            correspondence.answer(writer, messageId, answer.to(writer, reading));
        }
    }

    /** A date that cannot be true would make a mail newer, or older, than all others. */
    private Instant writtenAt(Incoming mail, Instant arrived) {
        Instant date = mail.date();
        return date == null || date.isAfter(clock.instant().plus(DAY)) || date.isBefore(Instant.EPOCH.plus(DAY))
                ? arrived
                : date;
    }
}
