package fieldpost.server.game.schedule;

import static fieldpost.server.mail.LetterTexts.say;
import static fieldpost.server.mail.LetterTexts.sentences;

import fieldpost.engine.wording.Words;
import fieldpost.server.account.TimeZoneService;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.computer.ComputerQueueService;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.PostscriptService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.game.turns.TurnService;
import fieldpost.server.mail.MailboxRepository;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Does what is due in one game, in one transaction. It looks only once it has the lock, so no step is taken twice. */
@Service
@Transactional
class DueStepService {
    /** The last to send orders may still mend a slip. */
    static final Duration SECOND_THOUGHTS = Duration.ofMinutes(15);

    private static final Duration PATIENCE_WITH_THE_MAILBOX = Duration.ofMinutes(5);

    /** A passing fault, such as a lost connection, is not worth a letter. */
    private static final int FAILURES_BEFORE_MAIL = 3;

    private final GameRepository games;
    private final ScheduleRepository schedules;

    private final SnapshotRepository snapshots;
    private final TurnService turns;
    private final DeadlineService deadlines;
    private final AttendanceService attendance;
    private final ReminderService reminders;
    private final JournalService journal;
    private final MailboxRepository mailbox;
    private final UnsentOrdersService unsentOrders;
    private final ComputerQueueService computer;

    DueStepService(
            GameRepository games,
            ScheduleRepository schedules,
            SnapshotRepository snapshots,
            TurnService turns,
            DeadlineService deadlines,
            AttendanceService attendance,
            ReminderService reminders,
            JournalService journal,
            MailboxRepository mailbox,
            UnsentOrdersService unsentOrders,
            ComputerQueueService computer) {
        this.unsentOrders = unsentOrders;
        this.mailbox = mailbox;
        this.games = games;
        this.schedules = schedules;
        this.snapshots = snapshots;
        this.turns = turns;
        this.deadlines = deadlines;
        this.attendance = attendance;
        this.reminders = reminders;
        this.journal = journal;
        this.computer = computer;
    }

    void take(UUID id, Outage outage, Instant now) {
        Game game = games.lock(id);
        schedules.findById(id).filter(schedule -> !schedule.isPaused()).ifPresent(schedule -> {
            schedule.recovered();
            if (game.phase() == GamePhase.OPEN) {
                computer.lookAhead(game);
                whileOpen(game, schedule, outage, now);
            } else if (game.phase() == GamePhase.REVIEW) {
                inReview(game, schedule, outage, now);
            }
        });
    }

    /** Whether {@link #take} may resolve the open turn, and so needs the computer's orders. */
    boolean mayClose(UUID id, Instant now) {
        Game game = games.read(id);
        return game.phase() == GamePhase.OPEN
                && schedules
                        .findById(id)
                        .filter(schedule -> schedule.isOverdue(now)
                                || (schedule.resolvesEarly()
                                        && attendance.readySince(game).isPresent()))
                        .isPresent();
    }

    void dropMail(UUID id) {
        reminders.dropAll(games.lock(id));
    }

    void noteFailure(UUID id, Instant now) {
        Game game = games.lock(id);
        if (schedules.findById(id).map(schedule -> schedule.failed(now)).orElse(0) == FAILURES_BEFORE_MAIL) {
            reminders.callReferee(game, "stuck");
        }
    }

    private void whileOpen(Game game, Schedule schedule, Outage outage, Instant now) {
        if (schedule.isCaughtBy(outage, GamePhase.OPEN)) {
            putOff(game, schedule, say("deadline.after-outage"), now);
        } else if (schedule.isOverdue(now)) {
            atTheDeadline(game, schedule, now);
        } else if (schedule.resolvesEarly() && allAreReady(game, outage, now)) {
            resolve(game, schedule, say("review.all-sent", game.turn()), now);
        } else if (schedule.takeReminder(now)) {
            reminders.remindPlayers(game, schedule.deadline());
        }
    }

    private void atTheDeadline(Game game, Schedule schedule, Instant now) {
        Instant due = schedule.dueAt().orElseThrow();
        if (!mailbox.isReadPast(due)) {
            if (now.isAfter(due.plus(PATIENCE_WITH_THE_MAILBOX))) {
                reminders.tellOfUnreadMailbox(game, due);
            }
        } else if (reminders.reachNobody(game)) {
            // Even with all orders in: otherwise a moved deadline would tell a side that its enemy had sent none.
            putOff(game, schedule, say("deadline.after-bounces"), now);
            reminders.tellRefereeOf("undelivered", game, "");
        } else {
            resolve(game, schedule, say("review.due", game.turn()), now);
        }
    }

    private void putOff(Game game, Schedule schedule, Words cause, Instant now) {
        schedule.giveNotice(now);
        deadlines.announce(game, schedule, say("rhythm.subject"), cause);
    }

    /** Orders from before an outage may have second thoughts that could not be sent. */
    private boolean allAreReady(Game game, Outage outage, Instant now) {
        return attendance
                .readySince(game)
                .filter(last ->
                        !now.isBefore(last.plus(SECOND_THOUGHTS)) && mailbox.isReadPast(last.plus(SECOND_THOUGHTS)))
                .filter(last -> !unsentOrders.anyMailIsUnfinished(game))
                .filter(last -> !last.isBefore(outage.backAt()) || !now.isBefore(outage.graceUntil()))
                .isPresent();
    }

    private void resolve(Game game, Schedule schedule, Words cause, Instant now) {
        int turn = game.turn();
        journal.note(game, cause.toString());
        turns.resolveAfresh(game, turn);
        List<Words> standIns = snapshots.inputs(game.id(), turn).standIns().stream()
                .map(played -> PostscriptService.standInNews(game, played))
                .toList();
        Integer hours = schedule.terms().publishAfterHours();
        Words next = say("review.held");
        if (hours != null && hours == 0) {
            if (!standIns.isEmpty()) {
                reminders.tellReferee(game, "", say("stand-in.subject", turn), standIns.toArray(Words[]::new));
            }
            publish(game);
            return;
        } else if (hours != null) {
            Instant at = now.plus(Duration.ofHours(hours));
            schedule.publishAt(at, now);
            ZoneId zone = game.referee().zone().orElse(schedule.rhythm().zone());
            next = say("review.timed", TimeZoneService.inWords(at, zone));
        }
        if (snapshots.result(game.id(), turn).isPresent()) {
            next = sentences(next, say("review.last"));
        }
        reminders.callReferee(game, say("review.subject", turn), List.of(cause, next), standIns);
    }

    private void inReview(Game game, Schedule schedule, Outage outage, Instant now) {
        if (schedule.isCaughtBy(outage, GamePhase.REVIEW)) {
            schedule.publishAt(outage.graceUntil(), now);
            journal.note(game, "The server was out of service, so publishing was put off.");
        } else if (schedule.isToBePublished(now)) {
            publish(game);
        } else if (schedule.takeReminder(now)) {
            reminders.callReferee(game, "waiting");
        }
    }

    private void publish(Game game) {
        journal.note(game, "The turn’s time in review was up.");
        turns.makeFinal(game, game.turn());
    }
}
