package fieldpost.server.game.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.Refusal;
import java.time.OffsetDateTime;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadlinePatternTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            spring, by weekday     | Europe/Berlin    | sunday          | 20:00 | 2030-03-24T20:01+01:00 | 2030-03-31T20:00+02:00
            autumn, by weekday     | Europe/Berlin    | sunday          | 20:00 | 2030-10-20T20:01+02:00 | 2030-10-27T20:00+01:00
            spring, by days        | America/New_York | 3               | 20:00 | 2030-03-08T20:01-05:00 | 2030-03-11T20:00-04:00
            autumn, by days        | America/New_York | 1               | 20:00 | 2030-11-02T20:01-04:00 | 2030-11-03T20:00-05:00
            a skipped time         | Europe/Berlin    | 1               | 02:30 | 2030-03-30T02:31+01:00 | 2030-03-31T03:30+02:00
            the day after that     | Europe/Berlin    | 1               | 02:30 | 2030-03-31T03:31+02:00 | 2030-04-01T02:30+02:00
            a repeated time        | Europe/Berlin    | 1               | 02:30 | 2030-10-26T02:31+02:00 | 2030-10-27T02:30+01:00
            a review past midnight | Europe/Berlin    | 2               | 20:00 | 2030-05-16T01:00+02:00 | 2030-05-17T20:00+02:00
            half a week is left    | Europe/Berlin    | sunday          | 20:00 | 2030-05-16T08:00+02:00 | 2030-05-19T20:00+02:00
            less is left           | Europe/Berlin    | sunday          | 20:00 | 2030-05-16T08:01+02:00 | 2030-05-26T20:00+02:00
            twice a week           | Asia/Kolkata     | monday thursday | 09:00 | 2030-05-13T21:00+05:30 | 2030-05-16T09:00+05:30
            """)
    void aDeadlineKeepsItsLocalTime(
            String name, String zone, String days, String time, OffsetDateTime opening, OffsetDateTime deadline) {
        boolean counted = days.matches("\\d+");
        DeadlinePattern rhythm = new ScheduleForm(
                        zone, counted ? days : "", counted ? List.of() : List.of(days.split(" ")), time, "", true, "")
                .read()
                .rhythm();

        assertThat(rhythm.deadlineAfter(opening.toInstant())).isEqualTo(deadline.toInstant());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Berlin | 3           | ''     | 20:00 | ''  | “Berlin” is no time zone
            +02:00 | 3           | ''     | 20:00 | ''  | “+02:00” is no time zone
            UTC    | ''          | ''     | 20:00 | ''  | Give either the weekdays
            UTC    | 3           | monday | 20:00 | ''  | Give either the weekdays
            UTC    | 0           | ''     | 20:00 | ''  | from 1 to 60, not “0”
            UTC    | 99999999999 | ''     | 20:00 | ''  | from 1 to 60
            UTC    | ''          | mon    | 20:00 | ''  | “mon” is no weekday
            UTC    | 3           | ''     | 24:00 | ''  | “24:00” is no time of day
            UTC    | 3           | ''     | 8:00  | 1.5 | hours before publishing must be a whole number
            """)
    void faultyTermsAreRefusedByName(
            String zone, String days, String weekday, String time, String hours, String cause) {
        var terms =
                new ScheduleForm(zone, days, weekday.isEmpty() ? List.of() : List.of(weekday), time, "", true, hours);

        assertThatThrownBy(terms::read).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }
}
