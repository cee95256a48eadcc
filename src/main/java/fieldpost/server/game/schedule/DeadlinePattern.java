package fieldpost.server.game.schedule;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.wording.Words;
import fieldpost.server.account.TimeZoneService;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;

/**
 * When a game's deadlines fall: at one local time, either every few days or on certain weekdays. Each is worked out
 * from the calendar and never by adding hours, so a clock change moves none.
 *
 * @param everyDays 0 if it goes by the weekdays
 */
public record DeadlinePattern(ZoneId zone, int everyDays, List<DayOfWeek> weekdays, LocalTime time) {
    private static final Duration HALF_A_DAY = Duration.ofHours(12);

    public DeadlinePattern {
        weekdays = weekdays.stream().distinct().sorted().toList();
    }

    /** Such as "Monday and Thursday at 20:00 Berlin time". */
    public Words words() {
        List<Words> days = weekdays.stream().map(day -> say("weekday." + day)).toList();
        return say("rhythm.pattern", everyDays, days, time.toString(), TimeZoneService.name(zone));
    }

    /** The deadline of a turn that opens then. A weekday that would leave under half the usual time is passed over. */
    Instant deadlineAfter(Instant opening) {
        if (everyDays > 0) {
            return firstFrom(
                    opening.atZone(zone).plusDays(everyDays).toInstant().minus(HALF_A_DAY));
        }
        LocalDate day = LocalDate.ofInstant(opening, zone);
        while (!weekdays.contains(day.getDayOfWeek())
                || on(day).isBefore(opening.plus(HALF_A_DAY.multipliedBy(daysSinceLast(day))))) {
            day = day.plusDays(1);
        }
        return on(day);
    }

    /** The usual time of day, on whichever day comes first. */
    Instant firstFrom(Instant earliest) {
        LocalDate day = LocalDate.ofInstant(earliest, zone);
        return on(day).isBefore(earliest) ? on(day.plusDays(1)) : on(day);
    }

    /** A time that the clocks skip or repeat is read as the later one. */
    Instant at(LocalDateTime local) {
        return local.atZone(zone).withLaterOffsetAtOverlap().toInstant();
    }

    private Instant on(LocalDate day) {
        return at(day.atTime(time));
    }

    private int daysSinceLast(LocalDate day) {
        int days = 1;
        while (!weekdays.contains(day.getDayOfWeek().minus(days))) {
            days++;
        }
        return days;
    }
}
