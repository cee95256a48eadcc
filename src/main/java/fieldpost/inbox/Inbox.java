package fieldpost.inbox;

import fieldpost.game.Phase;
import fieldpost.game.command.Amended;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.MailedOrders;
import fieldpost.game.post.Correspondence;
import fieldpost.game.post.Correspondent;
import fieldpost.outbox.Outbox;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.token.Sha512DigestUtils;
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
    private final JdbcClient sql;
    private final Clock clock;

    Inbox(
            Correspondence correspondence,
            MailedOrders orders,
            CommandPost commandPost,
            Answer answer,
            Outbox outbox,
            JdbcClient sql,
            Clock clock) {
        this.correspondence = correspondence;
        this.orders = orders;
        this.commandPost = commandPost;
        this.answer = answer;
        this.outbox = outbox;
        this.sql = sql;
        this.clock = clock;
    }

    @Transactional
    void take(Incoming mail) {
        mail.returned().forEach(letter -> outbox.bounced(letter, mail.text()));
        if (mail.origin() == Origin.PERSON) {
            mail.tokens().stream()
                    .map(correspondence::admit)
                    .filter(Optional::isPresent)
                    .findFirst()
                    .map(Optional::orElseThrow)
                    .ifPresentOrElse(
                            writer -> take(mail, writer),
                            () -> LOG.info("A mail without a live reply token was left unanswered."));
        }
    }

    private void take(Incoming mail, Correspondent writer) {
        String fingerprint = Sha512DigestUtils.shaHex(String.join(
                "\n",
                mail.tokens().get(0).hash(),
                mail.messageId(),
                String.valueOf(mail.date()),
                mail.subject(),
                mail.text()));
        // The game's lock makes another server wait here until this one has committed.
        if (sql.sql("select exists (select from mail_taken where fingerprint = ?)")
                .param(fingerprint)
                .query(Boolean.class)
                .single()) {
            return;
        }
        Wishes wishes = Wishes.of(mail);
        Amended amended = mail.fault().isEmpty()
                ? orders.take(writer, wishes.rest(), wishes.has(Wishes.Wish.NO_CHANGE), writtenAt(mail))
                : Amended.refused(mail.fault());
        boolean idle = amended.outcome() == Amended.Outcome.UNCHANGED
                && wishes.asked().isEmpty()
                && amended.mail().faults().isEmpty();
        sql.sql("insert into mail_taken (fingerprint, game_id, seat, idle, taken_at) values (?, ?, ?, ?, ?)")
                .params(
                        fingerprint,
                        writer.chair().game(),
                        writer.chair().seat().id(),
                        idle,
                        Timestamp.from(clock.instant()))
                .update();
        if (takenToday(writer, idle) > (idle ? MOST_IDLE_ANSWERS_A_DAY : MOST_ANSWERS_A_DAY)) {
            LOG.warn(
                    "A seat of game {} has had too many answers today, and its mail is read but not answered.",
                    writer.chair().game());
        } else {
            answer(mail, writer, wishes, amended);
        }
    }

    private void answer(Incoming mail, Correspondent writer, Wishes wishes, Amended amended) {
        boolean report = wishes.has(Wishes.Wish.REPORT)
                && commandPost.progress(writer.chair()).phase() != Phase.PREPARING;
        boolean nothingElse = wishes.asked().size() == 1
                && amended.outcome() == Amended.Outcome.UNCHANGED
                && amended.outdated().isEmpty()
                && amended.mail().faults().isEmpty();
        if (report) {
            correspondence.answer(writer, mail.messageId(), correspondence.latestReport(writer));
        }
        if (!report || !nothingElse) {
            correspondence.answer(writer, mail.messageId(), answer.to(writer, mail, wishes, amended));
        }
    }

    /** A date that cannot be true would make a mail newer, or older, than all others. */
    private Instant writtenAt(Incoming mail) {
        Instant date = mail.date();
        Instant now = clock.instant();
        return date == null || date.isAfter(now.plus(DAY)) || date.isBefore(Instant.EPOCH.plus(DAY)) ? now : date;
    }

    private int takenToday(Correspondent writer, boolean idle) {
        return sql.sql("select count(*) from mail_taken where game_id = ? and seat = ? and idle = ? and taken_at > ?")
                .params(
                        writer.chair().game(),
                        writer.chair().seat().id(),
                        idle,
                        Timestamp.from(clock.instant().minus(DAY)))
                .query(Integer.class)
                .single();
    }
}
