package fieldpost.server.game.schedule;

import fieldpost.engine.orders.Names;
import fieldpost.server.Refusal;
import fieldpost.server.account.TimeZoneService;
import java.time.DayOfWeek;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** {@link ScheduleTerms} as a form or a program gives them. An empty text is a choice left out. */
public record ScheduleForm(
        String zone,
        String everyDays,
        List<String> weekdays,
        String time,
        String remindHours,
        boolean whenReady,
        String publishAfterHours) {
    private static final int MOST_DAYS = 60;
    private static final int MOST_HOURS = 14 * 24;

    public static ScheduleForm of(ScheduleTerms terms) {
        DeadlinePattern rhythm = terms.rhythm();
        return new ScheduleForm(
                rhythm.zone().getId(),
                rhythm.everyDays() == 0 ? "" : String.valueOf(rhythm.everyDays()),
                rhythm.weekdays().stream().map(Names::of).toList(),
                rhythm.time().toString(),
                String.valueOf(terms.remindHours()),
                terms.whenReady(),
                Objects.toString(terms.publishAfterHours(), ""));
    }

    public ScheduleTerms read() {
        if (everyDays.isBlank() == weekdays.isEmpty()) {
            throw Refusal.faulty("Give either the weekdays on which orders are due, or the number of days for a turn.");
        }
        var rhythm = new DeadlinePattern(
                TimeZoneService.parse(zone).orElseThrow(() -> Refusal.faulty(TimeZoneService.complaint(zone))),
                everyDays.isBlank() ? 0 : number(everyDays, 1, MOST_DAYS, "The days for a turn"),
                weekdays.stream().map(ScheduleForm::weekday).toList(),
                timeOfDay());
        return new ScheduleTerms(
                rhythm,
                remindHours.isBlank() ? 0 : number(remindHours, 0, MOST_HOURS, "The hours from reminder to deadline"),
                whenReady,
                publishAfterHours.isBlank()
                        ? null
                        : number(publishAfterHours, 0, MOST_HOURS, "The hours before publishing"));
    }

    private LocalTime timeOfDay() {
        if (!time.strip().matches("([01]?\\d|2[0-3]):[0-5]\\d")) {
            throw Refusal.faulty("“" + time + "” is no time of day. Write one from 00:00 to 23:59.");
        }
        return LocalTime.parse(time.strip(), DateTimeFormatter.ofPattern("H:mm", Locale.ROOT));
    }

    private static DayOfWeek weekday(String typed) {
        return Arrays.stream(DayOfWeek.values())
                .filter(day -> day.name().equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(() -> Refusal.faulty("“" + typed + "” is no weekday. Write it out, as in “saturday”."));
    }

    private static int number(String typed, int least, int most, String what) {
        int number = typed.strip().matches("\\d{1,9}") ? Integer.parseInt(typed.strip()) : -1;
        if (number < least || number > most) {
            throw Refusal.faulty(
                    "%s must be a whole number from %d to %d, not “%s”.".formatted(what, least, most, typed));
        }
        return number;
    }
}
