package fieldpost.server.game.schedule;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.scenario.Seat;
import fieldpost.engine.wording.Words;
import fieldpost.server.account.TimeZoneService;
import fieldpost.server.game.Deadline;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.TurnEvent;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Optional;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** Keeps a game's schedule, if it has one, in step with its turns. Each method runs under the lock of the step that calls it. */
@Service
public record DeadlineService(
        ScheduleRepository schedules,
        AttendanceService attendance,
        ReminderService reminders,
        JournalService journal,
        Clock clock) {
    private static final Duration PROMPTLY = Duration.ofMinutes(2);

    @EventListener
    void follow(TurnEvent event) {
        switch (event.kind()) {
            case BEGAN -> turnBegan(event.game());
            case RESOLVED -> resolved(event.game());
            case REOPENED -> reopened(event.game());
            case TAKEN_BACK -> takenBack(event.game());
            case OPSHEET_RETURNED -> opsheetReturned(event.game());
        }
    }

    private void turnBegan(Game game) {
        of(game).ifPresent(schedule -> {
            reminders.dropAll(game);
            if (game.phase() == GamePhase.ENDED) {
                schedule.end(clock.instant());
            } else {
                // Orders that are in already date from before a take-back.
                schedule.open(clock.instant(), attendance.hasOrders(game));
            }
        });
    }

    /** Resolving leaves the turn held, so running on ends any countdown to publishing. */
    void resolved(Game game) {
        of(game).ifPresentOrElse(
                        schedule -> {
                            schedule.hold(clock.instant());
                            reminders.dropAll(game);
                        },
                        () -> reminders.dropNews(game));
    }

    /** Players are told with or without a schedule, since their pages said that the turn had closed. */
    private void reopened(Game game) {
        Words subject = say("reopened.subject", game.turn());
        Words cause = say("reopened.text");
        of(game).ifPresentOrElse(
                        schedule -> {
                            schedule.giveNotice(clock.instant());
                            schedule.runFullTerm();
                            announce(game, schedule, subject, cause);
                        },
                        () -> reminders.announce(game, subject, cause, Optional.empty()));
    }

    private void takenBack(Game game) {
        of(game).ifPresent(schedule -> {
            schedule.open(clock.instant(), true);
            announce(game, schedule, say("rhythm.subject"), say("taken-back.deadline", game.turn()));
        });
    }

    /** The deadline stays, since moving it would tell the enemy. */
    private void opsheetReturned(Game game) {
        of(game).ifPresent(Schedule::runFullTerm);
    }

    /** Orders that were refused still show that their writer is there. */
    public void ordersCame(Game game, SeatAccess access) {
        game.heardFrom(access, clock.instant());
        of(game).ifPresent(schedule -> reminders.dropIfAnswered(game, access.seat()));
    }

    /** The referee can still let in orders for the turn in review, and should know of any that lay unread. */
    public void mailWasRefused(Game game, Seat seat, int turn, Instant arrived) {
        boolean inReview = game.progress().isInReview(turn);
        boolean layUnread = turn == game.progress().lastPublished()
                && arrived.isBefore(clock.instant().minus(PROMPTLY));
        if (inReview || layUnread) {
            ZoneId zone = game.referee().zone().orElse(ZoneId.of("UTC"));
            Words news = say("late.cause", game.seat(seat.id()).title(), turn, TimeZoneService.inWords(arrived, zone));
            journal.note(game, news.toString());
            Words remedy = say(inReview ? "late.reopen" : "late.take-back");
            reminders.tellReferee(game, "", say("late.subject", turn), news, remedy);
        }
    }

    /** Players hear of a deadline only while a turn is open; otherwise the next report has it. */
    void announce(Game game, Schedule schedule, Words subject, Words cause) {
        Optional<Deadline> deadline = Optional.of(schedule.deadline()).filter(any -> game.phase() == GamePhase.OPEN);
        journal.note(
                game,
                cause
                        + deadline.filter(set -> set.at() != null)
                                .map(set -> " Orders are due by " + set.when(null) + ".")
                                .orElse(""));
        if (deadline.isPresent()) {
            reminders.announce(game, subject, cause, deadline);
        }
    }

    private Optional<Schedule> of(Game game) {
        return schedules.findById(game.id());
    }
}
