package fieldpost.server.game.schedule;

import static fieldpost.server.game.schedule.TimedGame.BERLIN;
import static fieldpost.server.game.schedule.TimedGame.HELD;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.server.account.TimeZoneService;
import fieldpost.server.mail.LetterTexts;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SchedulePagesTest {
    private final TestServer server = TestServer.shared();

    @Test
    void eachPlayerReadsTheDeadlineInHisOwnZoneOrElseTheGames() {
        var timed = new TimedGame(HELD);
        Person anna = server.stranger();
        anna.open(server.lastMailTo(timed.anna).signInPath()).press("Take my seat");
        anna.post("/time-zone/detected", Map.of("zone", "Europe/London"));
        anna.open("/time-zone").fill("zone", "America/New_York").press("Save");
        anna.post("/time-zone/detected", Map.of("zone", "Asia/Tokyo"));
        assertThat(anna.post("/time-zone", Map.of("zone", "Mars")).text()).contains("“Mars” is no time zone");

        timed.start();

        String hers = TimeZoneService.spell(timed.due(), ZoneId.of("America/New_York"));
        assertThat(hers).endsWith(":00 New York time").doesNotContain("20:00");
        assertThat(server.lastMailTo(timed.anna).plain()).contains(hers);
        assertThat(server.lastMailTo(timed.anna).html()).contains(hers);
        assertThat(server.lastMailTo(timed.ben).plain()).contains("20:00 Berlin time");
        String seat = timed.game.path("/seats/watch");
        for (String page : List.of("/", seat, seat + "/orders", seat + "/messages")) {
            assertThat(anna.open(page).select(".deadline time").text()).as(page).isEqualTo(hers);
        }
        assertThat(timed.game
                        .signInReferee()
                        .open(timed.desk.path())
                        .select(".deadline time")
                        .text())
                .isEqualTo(TimeZoneService.spell(timed.due(), BERLIN));
    }

    @Test
    void aPlayersPagesDoNotTellWhetherTheEnemyIsReady() {
        var timed = new TimedGame(HELD).start();
        Person anna = server.signIn(timed.anna);
        Supplier<List<String>> pages =
                () -> Stream.of("/", timed.game.path("/seats/watch"), timed.game.path("/seats/watch/orders"))
                        .map(path -> anna.open(path).text())
                        .toList();
        List<String> before = pages.get();

        timed.send(timed.ben, "smugglers", "");

        assertThat(pages.get()).isEqualTo(before).allMatch(text -> text.contains("Orders are due by"));
    }

    @Test
    void aRefusedFormSaysWhyAndKeepsWhatWasTyped() {
        var timed = new TimedGame(HELD).start();
        WebPage page = timed.game.signInReferee().open(timed.desk.path()).follow("Schedule");

        WebPage terms = page.fill("everyDays", "400").fill("time", "07:15").press("Save the schedule");
        WebPage past = page.fill("until", "2020-01-01T20:00").press("Move the deadline");
        timed.game.resolve();
        WebPage late = page.press("Move the deadline");

        assertThat(terms.status()).isEqualTo(400);
        assertThat(terms.text()).contains("from 1 to 60, not “400”");
        assertThat(terms.select("[name=time]").val()).isEqualTo("07:15");
        assertThat(past.text()).contains("between an hour and a year away");
        assertThat(past.select("[name=until]").val()).isEqualTo("2020-01-01T20:00");
        assertThat(late.text()).contains("cannot be moved, because turn 1 is with the referee");
    }

    @Test
    void savingTheSameRhythmKeepsAnExtensionAndRemovingTheScheduleEndsIt() {
        var timed = new TimedGame("6").start();
        WebPage page = timed.game
                .signInReferee()
                .open(timed.desk.path())
                .follow("Schedule")
                .press("Move the deadline");
        Instant extended = timed.due();

        page.fill("remindHours", "2").press("Save the schedule");

        assertThat(timed.due()).isEqualTo(extended);
        assertThat(timed.timing().terms().remindHours()).isEqualTo(2);
        assertThat(timed.mail(timed.anna, "A new deadline")).hasSize(1);
        assertThat(page.press("Play without deadlines").text()).contains("There are no deadlines");
        assertThat(server.lastMailTo(timed.anna).plain()).contains("Turn 1 has no deadline");
    }

    @Test
    void eachPlayerIsWrittenToInHisOwnLanguage() {
        var timed = new TimedGame(HELD);
        Person anna = server.stranger().reading("nl, de;q=0.8, fr;q=0.5");
        anna.post(server.lastMailTo(timed.anna).signInPath(), Map.of());
        assertThat(anna.open("/time-zone").select("[name=language] [selected]").val())
                .isEqualTo("de");
        assertThat(anna.post("/time-zone/language", Map.of("language", "tlh")).status())
                .isGreaterThanOrEqualTo(400);
        anna.post("/time-zone/language", Map.of("language", "fr"));
        anna.post("/time-zone/detected", Map.of("zone", "Europe/Paris"));

        assertThat(anna.open("/time-zone").select("html").attr("lang")).isEqualTo("fr");

        timed.start();

        ReceivedMail hers = server.lastMailTo(timed.anna);
        Words due = TimeZoneService.inWords(timed.due(), ZoneId.of("Europe/Paris"));
        String call = LetterTexts.say("report.give-orders-by", 1, due).in(Language.FRENCH);
        assertThat(hers.plain().replaceAll("(?U)\\s+", " ")).contains(call.replaceAll("(?U)\\s+", " "));
        assertThat(server.lastMailTo(timed.ben).plain()).contains("Give orders for turn 1");

        server.bean(ScheduleService.class).pause(timed.game.desk());

        ReceivedMail news = server.lastMailTo(timed.anna);
        assertThat(news.subject()).endsWith(LetterTexts.say("pause.subject").in(Language.FRENCH));
        assertThat(news.html()).contains("lang=\"fr\"");
        assertThat(server.lastMailTo(timed.ben).html()).contains("lang=\"en\"", "The referee has paused the game.");
    }
}
