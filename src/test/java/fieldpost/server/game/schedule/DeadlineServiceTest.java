package fieldpost.server.game.schedule;

import static fieldpost.server.game.schedule.TimedGame.BERLIN;
import static fieldpost.server.game.schedule.TimedGame.HELD;
import static fieldpost.server.game.schedule.TimedGame.round;
import static fieldpost.server.game.schedule.TimedGame.runFor;
import static fieldpost.server.game.schedule.TimedGame.runTo;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.RulingTopic;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.server.account.TimeZoneService;
import fieldpost.server.archives.GameExportService;
import fieldpost.server.archives.GameImportService;
import fieldpost.server.game.Deadline;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.RulingAgendaService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.StretchService;
import fieldpost.server.game.turns.TakeBackService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DeadlineServiceTest {
    private final TestServer server = TestServer.shared();

    @BeforeEach
    void clearTheClock() {
        TimedGame.clearTheClock();
    }

    @Test
    void aGameWithNoScheduleNeverMovesByItself() {
        var game = TestGame.nightWatch();
        game.invite("watch");
        game.start().order("watch", "");

        runFor(Duration.ofDays(30));

        assertThat(game.progress().isOpen(1)).isTrue();
    }

    @Test
    void atTheDeadlineTheTurnResolvesAndTheRefereeIsCalledTwiceAtMost() {
        var timed = new TimedGame(HELD).start();
        timed.send(timed.anna, "watch", "walk w1 to 0202");
        Instant due = timed.due();

        runTo(due.minusSeconds(1));
        assertThat(timed.standing()).isEqualTo("OPEN 1");
        runTo(due);
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        assertThat(timed.mail(timed.game.refereesAddress(), "ready for review"))
                .singleElement()
                .extracting(ReceivedMail::plain)
                .asString()
                .contains("No orders came from The Smugglers (" + timed.ben)
                .doesNotContain(timed.anna);

        runFor(Duration.ofDays(2));
        runFor(Duration.ofDays(9));
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        assertThat(timed.mail(timed.game.refereesAddress(), "still waits")).hasSize(1);
    }

    @Test
    void aGamePlaysItselfFromTheBriefingToTheEnd() {
        var timed = new TimedGame("0");
        runFor(Duration.ofDays(9));
        assertThat(timed.standing()).isEqualTo("PREPARING 0");
        timed.game.brief();

        for (int turn = 0; turn <= 6; turn++) {
            assertThat(timed.standing()).isEqualTo("OPEN " + turn);
            assertThat(server.lastMailTo(timed.anna).plain())
                    .contains(" by " + TimeZoneService.spell(timed.due(), BERLIN));
            runTo(timed.due());
        }
        int letters = server.mailTo(timed.anna).size();
        runFor(Duration.ofDays(9));

        assertThat(timed.standing()).isEqualTo("ENDED 6");
        assertThat(server.mailTo(timed.anna)).hasSize(letters);
    }

    @Test
    void whenAllAreReadyTheTurnResolvesAfterAQuarterOfAnHour() {
        var timed = new TimedGame(HELD).start();
        timed.send(timed.anna, "watch", "");
        runFor(Duration.ofHours(1));
        timed.send(timed.ben, "smugglers", "");

        runFor(Duration.ofMinutes(14));
        assertThat(timed.standing()).isEqualTo("OPEN 1");
        runFor(Duration.ofMinutes(1));
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
    }

    @Test
    void aTurnPublishesItselfAfterTheSetTime() {
        var timed = new TimedGame("6").start();
        runTo(timed.due());

        runFor(Duration.ofHours(6).minusSeconds(1));
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        assertThat(server.lastMailTo(timed.game.refereesAddress()).plain()).contains("will publish itself on");
        runFor(Duration.ofSeconds(1));
        assertThat(timed.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void whatTheRefereeResolvesOrHoldsWaitsForHimButARulingDelaysNothing() {
        List<TimedGame> games =
                Stream.generate(() -> new TimedGame("6").start()).limit(6).toList();
        RulingService rulings = server.bean(RulingService.class);
        Instant due = games.get(0).due();
        rulings.make(games.get(0).desk, 1, "end game", "Before the deadline.");
        games.get(1).game.resolve();
        runTo(due);
        rulings.make(games.get(2).desk, 1, "end game", "In review.");
        server.bean(StretchService.class).runOn(games.get(3).desk, 1, 2, false);
        games.get(4).schedules.hold(games.get(4).desk, 1);

        runFor(Duration.ofDays(1));

        assertThat(games)
                .extracting(TimedGame::standing)
                .containsExactly("ENDED 1", "REVIEW 1", "ENDED 1", "REVIEW 2", "REVIEW 1", "OPEN 2");
    }

    @Test
    void aReopenedTurnGetsADayAndRunsItOut() {
        var timed = new TimedGame("6").start();
        Instant first = timed.due();
        runTo(first);
        runFor(Duration.ofHours(1));
        server.bean(TurnService.class).reopen(timed.desk, 1);
        timed.allSend();

        assertThat(timed.due()).isEqualTo(first.atZone(BERLIN).plusDays(2).toInstant());
        assertThat(server.lastMailTo(timed.ben).plain())
                .contains("reopened", TimeZoneService.spell(timed.due(), BERLIN));
        runTo(timed.due().minusSeconds(1));
        assertThat(timed.standing()).isEqualTo("OPEN 1");
    }

    @Test
    void oldOrdersDoNotRushTheTurnsAfterATakeBack() {
        var timed = new TimedGame("0").start();
        timed.allSend();
        runTo(timed.due());
        timed.allSend();
        server.bean(TakeBackService.class).takeBack(timed.desk, 1, false, "A slip.");

        runFor(Duration.ofDays(2));
        assertThat(timed.standing()).isEqualTo("OPEN 1");
        runTo(timed.due());
        runFor(Duration.ofDays(2));
        assertThat(timed.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void aReturnedOpsheetStopsAnEarlyEndAndTellsTheEnemyNothing() {
        var game = TestGame.of(server, TwoBattalions.scenario()).start();
        ScheduleService schedules = server.bean(ScheduleService.class);
        schedules.set(game.desk(), new ScheduleForm("UTC", "1", List.of(), "20:00", "", true, "0"));
        game.invite("first");
        game.order("first", TwoBattalions.NORTH);
        Optional<Deadline> before = schedules.deadline(game.access("red"));
        String opsheet = server.bean(RulingAgendaService.class)
                .of(game.desk())
                .matters("first", RulingTopic.Kind.OPSHEET)
                .get(0)
                .title();

        server.bean(RulingService.class).sendBack(game.desk(), 1, new ReturnedOpsheet("first", opsheet, "Too wide."));
        runFor(Duration.ofHours(1));

        assertThat(schedules.deadline(game.access("red"))).isPresent().isEqualTo(before);
    }

    @Test
    void onlyTheSilentAreRemindedAndOnceForAllTheirSeats() {
        var timed = new TimedGame(HELD);
        server.bean(SeatingService.class).invite(timed.desk, Map.of("coast", timed.ben));
        timed.start().send(timed.anna, "watch", "");

        runTo(timed.due().minus(Duration.ofHours(24)).minusSeconds(1));
        assertThat(timed.mail(timed.ben, "are due")).isEmpty();
        runFor(Duration.ofSeconds(1));
        round();

        assertThat(timed.mail(timed.anna, "are due")).isEmpty();
        assertThat(timed.mail(timed.ben, "are due"))
                .singleElement()
                .extracting(ReceivedMail::plain)
                .asString()
                .contains(
                        "The Coast, overall command and The Smugglers",
                        TimeZoneService.spell(timed.due(), BERLIN),
                        "“no change”, for The Coast, overall command.");
        assertThat(server.lastMailTo(timed.ben).header("Reply-To")).contains("+");
    }

    @Test
    void remindersThatWentStaleWhileMailWasDownAreDropped() {
        List<TimedGame> games =
                Stream.generate(() -> new TimedGame(HELD).start()).limit(4).toList();
        Instant due = games.get(0).due();

        server.duringMailOutage(() -> {
            runTo(due.minus(Duration.ofHours(24)));
            games.get(0).send(games.get(0).anna, "watch", "");
            games.get(1).game.resolve();
            games.get(2).schedules.pause(games.get(2).desk);
            for (int days = 1; days <= 3; days++) {
                games.get(3)
                        .schedules
                        .extend(
                                games.get(3).desk,
                                1,
                                due.plus(Duration.ofDays(days)).toString());
            }
        });
        runFor(Duration.ofHours(1));

        assertThat(games)
                .allSatisfy(
                        timed -> assertThat(timed.mail(timed.anna, "are due")).isEmpty());
        assertThat(games.get(0).mail(games.get(0).ben, "are due")).hasSize(1);
        assertThat(games.get(3).mail(games.get(3).anna, "A new deadline"))
                .singleElement()
                .extracting(ReceivedMail::plain)
                .asString()
                .contains(TimeZoneService.spell(games.get(3).due(), BERLIN));
    }

    @Test
    void aGameThatThrowsStallsNoOtherAndGoesOnOnceMended() {
        var broken = new TimedGame("0").start();
        var sound = new TimedGame("0").start();
        server.awaitCourier();
        String flip = "update snapshot set turn = 99 - turn where game_id = ?";
        server.sql().sql(flip).param(broken.desk.game()).update();

        runTo(sound.due());
        assertThat(sound.standing()).isEqualTo("OPEN 2");
        assertThat(broken.timing().failing()).isTrue();
        IntStream.range(0, 3).forEach(again -> runFor(Duration.ofHours(1)));
        assertThat(broken.mail(broken.game.refereesAddress(), "stuck")).hasSize(1);

        server.sql().sql(flip).param(broken.desk.game()).update();
        runFor(Duration.ofHours(1));
        assertThat(broken.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void anImportedScheduleIsPausedUntilItIsResumed() {
        var timed = new TimedGame("0").start();
        RefereeAccess copy = server.bean(GameImportService.class)
                .restore(
                        timed.game.visitor(timed.game.refereesAddress()),
                        server.bean(GameExportService.class).archive(timed.desk));

        runTo(timed.due());
        assertThat(server.bean(RefereeViewService.class).progress(copy).isOpen(1))
                .isTrue();
        timed.schedules.resume(copy);

        assertThat(timed.schedules.of(copy).orElseThrow().deadline().at()).isEqualTo(timed.due());
    }
}
