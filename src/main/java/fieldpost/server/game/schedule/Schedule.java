package fieldpost.server.game.schedule;

import fieldpost.server.game.Deadline;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.store.Game;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game's terms, and the times that follow from them for its present turn. It changes only under the game's lock. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class Schedule {
    /** What players are left with, at least, when a deadline has to move. */
    static final Duration NOTICE = Duration.ofDays(1);

    private static final Duration REFEREES_LEISURE = Duration.ofDays(2);

    @Id
    private UUID gameId;

    private String zone = "UTC";
    private int everyDays;
    private int[] weekdays = {};
    private int minuteOfDay;
    private int remindHours;
    private boolean whenReady;
    private @Nullable Integer publishAfterHours;
    private boolean paused;

    private Instant setAt;
    private @Nullable Instant dueAt;

    /** For the silent players while the turn is open, and for the referee while it is held. */
    private @Nullable Instant remindAt;

    private @Nullable Instant publishAt;

    /** The orders that are in may not be the last word, so the turn waits for its deadline. */
    private boolean fullTerm;

    private int failures;
    private @Nullable Instant retryAt;

    protected Schedule() {}

    public Schedule(Game game, ScheduleTerms terms, Instant now) {
        this.gameId = game.id();
        this.setAt = now;
        adopt(terms);
    }

    final void adopt(ScheduleTerms terms) {
        DeadlinePattern rhythm = terms.rhythm();
        zone = rhythm.zone().getId();
        everyDays = rhythm.everyDays();
        weekdays = rhythm.weekdays().stream().mapToInt(DayOfWeek::getValue).toArray();
        minuteOfDay = rhythm.time().get(ChronoField.MINUTE_OF_DAY);
        remindHours = terms.remindHours();
        whenReady = terms.whenReady();
        publishAfterHours = terms.publishAfterHours();
    }

    public ScheduleTerms terms() {
        return new ScheduleTerms(rhythm(), remindHours, whenReady, publishAfterHours);
    }

    DeadlinePattern rhythm() {
        return new DeadlinePattern(
                ZoneId.of(zone),
                everyDays,
                IntStream.of(weekdays).mapToObj(DayOfWeek::of).toList(),
                LocalTime.MIDNIGHT.plusMinutes(minuteOfDay));
    }

    void open(Instant now, boolean toFullTerm) {
        fullTerm = toFullTerm;
        setDeadline(rhythm().deadlineAfter(now), now);
    }

    void setDeadline(Instant at, Instant now) {
        clear(now);
        dueAt = at;
        planReminder(now);
    }

    /** It comes no sooner than halfway, lest it follow on the heels of the report. */
    void planReminder(Instant now) {
        if (dueAt == null || remindHours == 0) {
            remindAt = null;
        } else {
            Instant halfway = now.plus(Duration.between(now, dueAt).dividedBy(2));
            remindAt = Collections.max(List.of(halfway, dueAt.minus(Duration.ofHours(remindHours))));
        }
    }

    /** Keeps the deadline if that leaves a day, and else takes the first day that does. */
    void giveNotice(Instant now) {
        Instant earliest = now.plus(NOTICE);
        setDeadline(dueAt == null || dueAt.isBefore(earliest) ? rhythm().firstFrom(earliest) : dueAt, now);
    }

    void runFullTerm() {
        fullTerm = true;
    }

    /** The turn in review waits for the referee. Its deadline is remembered, in case he reopens it. */
    void hold(Instant now) {
        clear(now);
        remindAt = now.plus(REFEREES_LEISURE);
    }

    void publishAt(Instant at, Instant now) {
        clear(now);
        publishAt = at;
    }

    void end(Instant now) {
        clear(now);
        dueAt = null;
    }

    void pause() {
        paused = true;
    }

    /** The length of the pause plays no part, so a long one cannot put the deadline far out. */
    void resume(GamePhase phase, Instant now) {
        paused = false;
        if (phase == GamePhase.OPEN && isOverdue(now)) {
            open(now, fullTerm);
        } else if (phase == GamePhase.OPEN) {
            giveNotice(now);
        } else {
            restartReview(now);
        }
    }

    /** A turn that was going to publish itself gives the referee his whole time again, under the present terms. */
    void restartReview(Instant now) {
        if (publishAt != null && publishAfterHours != null) {
            publishAt(now.plus(Duration.ofHours(publishAfterHours)), now);
        } else if (publishAt != null) {
            hold(now);
        }
    }

    /** Whether its next step was set before an outage, and falls in it or too soon after. */
    boolean isCaughtBy(Outage outage, GamePhase phase) {
        Instant next = phase == GamePhase.OPEN ? dueAt : publishAt;
        return next != null && setAt.isBefore(outage.backAt()) && next.isBefore(outage.graceUntil());
    }

    /** True once for each reminder. */
    boolean takeReminder(Instant now) {
        boolean due = hasCome(remindAt, now);
        if (due) {
            remindAt = null;
        }
        return due;
    }

    /** Waits twice as long after each failure, up to about an hour. Returns how many there have been. */
    int failed(Instant now) {
        retryAt = now.plus(Duration.ofMinutes(1L << Math.min(failures, 6)));
        failures++;
        return failures;
    }

    void recovered() {
        failures = 0;
        retryAt = null;
    }

    boolean isFailing() {
        return failures > 0;
    }

    boolean isPaused() {
        return paused;
    }

    boolean isOverdue(Instant now) {
        return hasCome(dueAt, now);
    }

    boolean isToBePublished(Instant now) {
        return hasCome(publishAt, now);
    }

    boolean resolvesEarly() {
        return whenReady && !fullTerm;
    }

    Optional<Instant> dueAt() {
        return Optional.ofNullable(dueAt);
    }

    Optional<Instant> publishing() {
        return Optional.ofNullable(publishAt);
    }

    Deadline deadline() {
        return new Deadline(paused ? null : dueAt, ZoneId.of(zone), whenReady);
    }

    private void clear(Instant now) {
        setAt = now;
        remindAt = null;
        publishAt = null;
        recovered();
    }

    private static boolean hasCome(@Nullable Instant moment, Instant now) {
        return moment != null && !moment.isAfter(now);
    }
}
