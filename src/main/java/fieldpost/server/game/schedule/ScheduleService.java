package fieldpost.server.game.schedule;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.server.Refusal;
import fieldpost.server.account.TimeZoneService;
import fieldpost.server.game.Deadline;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.store.DeadlineRepository;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The referee's hand on the clock. Each step locks the game, so it falls wholly before or after the {@link DeadlineTask}'s. */
@Service
@Transactional
public class ScheduleService {
    private static final Duration SHORTEST_TERM = Duration.ofHours(1);
    private static final Duration LONGEST_TERM = Duration.ofDays(366);

    private final GameRepository games;
    private final ScheduleRepository schedules;
    private final DeadlineService deadlines;
    private final AttendanceService attendance;
    private final ReminderService reminders;
    private final JournalService journal;
    private final Clock clock;
    private final DeadlineRepository openDeadlines;

    /**
     * A schedule as the referee sees it.
     *
     * @param deadline null unless a turn is open
     * @param publishing null unless the turn in review will publish itself
     * @param early whether the open turn will resolve once all are ready
     * @param failing whether the last step that was due ended in an error
     */
    public record Timing(
            ScheduleTerms terms,
            boolean paused,
            @Nullable Deadline deadline,
            @Nullable Deadline publishing,
            boolean early,
            boolean failing) {}

    ScheduleService(
            GameRepository games,
            ScheduleRepository schedules,
            DeadlineService deadlines,
            AttendanceService attendance,
            ReminderService reminders,
            JournalService journal,
            Clock clock,
            DeadlineRepository openDeadlines) {
        this.openDeadlines = openDeadlines;
        this.games = games;
        this.schedules = schedules;
        this.deadlines = deadlines;
        this.attendance = attendance;
        this.reminders = reminders;
        this.journal = journal;
        this.clock = clock;
    }

    @Transactional(readOnly = true)
    public Optional<Deadline> deadline(SeatAccess access) {
        return openDeadlines.deadline(games.read(access.game()));
    }

    @Transactional(readOnly = true)
    public Optional<Timing> of(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return schedules
                .findById(game.id())
                .map(schedule -> new Timing(
                        schedule.terms(),
                        schedule.isPaused(),
                        openDeadlines.deadline(game).orElse(null),
                        schedule.publishing()
                                .filter(at -> !schedule.isPaused())
                                .map(at -> new Deadline(at, schedule.rhythm().zone(), false))
                                .orElse(null),
                        schedule.resolvesEarly(),
                        schedule.isFailing()));
    }

    /** The open turn keeps its deadline unless the rhythm changes. */
    public void set(RefereeAccess desk, ScheduleForm typed) {
        ScheduleTerms terms = typed.read();
        Game game = games.lock(desk.game());
        game.require(game.phase() != GamePhase.ENDED, "No schedule can be set");
        Instant now = clock.instant();
        Optional<Schedule> present = schedules.findById(game.id());
        Optional<ScheduleTerms> before = present.map(Schedule::terms);
        if (before.equals(Optional.of(terms))) {
            return;
        }
        Schedule schedule = present.orElseGet(() -> schedules.save(new Schedule(game, terms, now)));
        schedule.adopt(terms);
        boolean sameRhythm = before.map(ScheduleTerms::rhythm).equals(Optional.of(terms.rhythm()));
        if (game.phase() != GamePhase.OPEN) {
            schedule.restartReview(now);
        } else if (!sameRhythm) {
            schedule.setDeadline(terms.rhythm().deadlineAfter(now), now);
        } else if (before.orElseThrow().remindHours() != terms.remindHours()) {
            schedule.planReminder(now);
        }
        if (sameRhythm) {
            journal.note(game, "The terms of the schedule were changed.");
        } else {
            deadlines.announce(
                    game,
                    schedule,
                    say("rhythm.subject"),
                    say("rhythm.text", terms.rhythm().words()));
        }
    }

    @Transactional(readOnly = true)
    public boolean hasStandIn(RefereeAccess desk) {
        return games.read(desk.game()).hasStandIn();
    }

    /** Whether the computer writes for a player who misses a deadline, or his standing orders simply carry on. */
    public void chooseStandIn(RefereeAccess desk, boolean wanted) {
        Game game = games.lock(desk.game());
        if (game.hasStandIn() != wanted) {
            game.chooseStandIn(wanted);
            journal.note(game, "The stand-in for missed deadlines was turned " + (wanted ? "on." : "off."));
        }
    }

    public void remove(RefereeAccess desk) {
        Game game = games.lock(desk.game());
        schedules.findById(game.id()).ifPresent(schedule -> {
            schedules.delete(schedule);
            journal.note(game, "The schedule was removed.");
            if (game.phase() == GamePhase.OPEN) {
                reminders.announce(game, say("no-rhythm.subject"), say("no-rhythm.text"), Optional.empty());
            } else {
                reminders.dropAll(game);
            }
        });
    }

    /** Moves the open turn's deadline to a date and time: in the game's zone, unless it gives an offset. */
    public void extend(RefereeAccess desk, int turn, String typed) {
        Game game = games.lock(desk.game());
        Schedule schedule = of(game);
        game.require(game.progress().isOpen(turn), "The deadline of turn " + turn + " cannot be moved");
        if (schedule.isPaused()) {
            throw Refusal.outOfTurn("The game is paused. Resume it, and then move the deadline.");
        }
        Instant at = moment(typed, schedule.rhythm());
        if (schedule.dueAt().equals(Optional.of(at))) {
            return;
        }
        Instant now = clock.instant();
        if (at.isBefore(now.plus(SHORTEST_TERM)) || at.isAfter(now.plus(LONGEST_TERM))) {
            throw Refusal.faulty("A deadline must be between an hour and a year away. It is now "
                    + TimeZoneService.spell(now, schedule.rhythm().zone()) + ".");
        }
        schedule.setDeadline(at, now);
        if (attendance.readySince(game).isPresent()) {
            // With all orders in, the time can only be meant for changing them.
            schedule.runFullTerm();
        }
        deadlines.announce(game, schedule, say("rhythm.subject"), say("deadline.moved"));
    }

    public void pause(RefereeAccess desk) {
        Game game = games.lock(desk.game());
        Schedule schedule = of(game);
        if (!schedule.isPaused()) {
            schedule.pause();
            reminders.dropAll(game);
            deadlines.announce(game, schedule, say("pause.subject"), say("pause.text"));
        }
    }

    public void resume(RefereeAccess desk) {
        Game game = games.lock(desk.game());
        Schedule schedule = of(game);
        if (schedule.isPaused()) {
            schedule.resume(game.phase(), clock.instant());
            deadlines.announce(game, schedule, say("resume.subject"), say("resume.text"));
        }
    }

    /** Keeps the turn in review from publishing itself. */
    public void hold(RefereeAccess desk, int turn) {
        Game game = games.lock(desk.game());
        Schedule schedule = of(game);
        game.require(game.refereesProgress().isInReview(turn), "Turn " + turn + " cannot be held");
        if (schedule.publishing().isPresent()) {
            deadlines.resolved(game);
            journal.note(game, "The turn was held for review.");
        }
    }

    private Schedule of(Game game) {
        return schedules
                .findById(game.id())
                .orElseThrow(() -> Refusal.outOfTurn("This game has no schedule. Set one first."));
    }

    private static Instant moment(String typed, DeadlinePattern rhythm) {
        try {
            TemporalAccessor read = DateTimeFormatter.ISO_DATE_TIME.parseBest(
                    typed.strip().replace(' ', 'T'), ZonedDateTime::from, LocalDateTime::from);
            return (read instanceof LocalDateTime local ? rhythm.at(local) : Instant.from(read))
                    .truncatedTo(ChronoUnit.MINUTES);
        } catch (DateTimeException unreadable) {
            throw Refusal.faulty("“" + typed + "” is no date and time. Write it as 2030-05-18T20:00.");
        }
    }
}
