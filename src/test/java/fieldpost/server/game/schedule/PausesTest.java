package fieldpost.server.game.schedule;

import static fieldpost.server.game.schedule.TimedGame.BERLIN;
import static fieldpost.server.game.schedule.TimedGame.HELD;
import static fieldpost.server.game.schedule.TimedGame.moveTo;
import static fieldpost.server.game.schedule.TimedGame.round;
import static fieldpost.server.game.schedule.TimedGame.runFor;
import static fieldpost.server.game.schedule.TimedGame.runTo;
import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.Refusal;
import fieldpost.server.game.command.OrdersReceipt;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Time that the referee gives, and time that an outage takes. */
class PausesTest {
    private final TestServer server = TestServer.shared();

    @BeforeEach
    void clearTheClock() {
        TimedGame.clearTheClock();
    }

    @Test
    void anExtensionOrAPauseThatRacesTheDeadlineEitherHoldsOrComesTooLate() {
        var timed = new TimedGame(HELD).start();
        for (int race = 0; race < 8; race++) {
            Instant later = timed.due().plus(Duration.ofDays(1));
            moveTo(timed.due());

            boolean extended = raceARound(race, () -> timed.schedules.extend(timed.desk, 1, later.toString()));
            round();
            assertThat(timed.standing()).isEqualTo(extended ? "OPEN 1" : "REVIEW 1");
            server.bean(TurnService.class).reopen(timed.desk, 1);

            moveTo(timed.due());
            var whenPaused = new AtomicReference<String>();
            raceARound(race, () -> {
                timed.schedules.pause(timed.desk);
                whenPaused.set(timed.standing());
            });
            runFor(Duration.ofDays(4));
            raceARound(race, () -> timed.schedules.resume(timed.desk));
            round();
            assertThat(timed.standing()).isEqualTo(whenPaused.get());
            server.bean(TurnService.class).reopen(timed.desk, 1);
        }
    }

    @Test
    void aServerThatFoundAGameDueBeforeItWasExtendedOrPausedLeavesItAlone() {
        var extended = new TimedGame(HELD).start();
        var paused = new TimedGame(HELD).start();
        moveTo(paused.due());
        extended.schedules.extend(
                extended.desk, 1, CLOCK.instant().plus(Duration.ofHours(2)).toString());
        paused.schedules.pause(paused.desk);

        for (TimedGame timed : List.of(extended, paused)) {
            server.bean(DueStepService.class)
                    .take(timed.desk.game(), new Outage(Instant.EPOCH, Instant.EPOCH), CLOCK.instant());
            assertThat(timed.standing()).isEqualTo("OPEN 1");
        }
    }

    @Test
    void ordersThatRaceTheDeadlineAreEitherInTheTurnOrRefused() {
        var timed = new TimedGame(HELD).start();
        for (int race = 0; race < 6; race++) {
            String text = "walk w1 to 0202 # " + race;
            var receipt = new AtomicReference<OrdersReceipt>();
            moveTo(timed.due());

            raceARound(race, () -> receipt.set(timed.send(timed.anna, "watch", text)));

            boolean played = server.bean(RefereeViewService.class).resolved(timed.desk, 1).orders().stream()
                    .anyMatch(orders -> orders.text().equals(text));
            assertThat(played).isEqualTo(receipt.get() instanceof OrdersReceipt.Accepted);
            server.bean(TurnService.class).reopen(timed.desk, 1);
        }
    }

    @Test
    void anExtensionGivenWhenAllAreReadyIsNotCutShort() {
        var timed = new TimedGame(HELD).start();
        timed.allSend();
        timed.schedules.extend(
                timed.desk, 1, timed.due().plus(Duration.ofDays(1)).toString());

        runTo(timed.due().minusSeconds(1));

        assertThat(timed.standing()).isEqualTo("OPEN 1");
    }

    @Test
    void aShortPauseKeepsTheDeadlineAndALongOneGivesOneTurnsTime() {
        var timed = new TimedGame(HELD).start();
        Instant due = timed.due();
        timed.schedules.pause(timed.desk);
        runFor(Duration.ofHours(2));
        timed.schedules.resume(timed.desk);
        assertThat(timed.due()).isEqualTo(due);

        timed.schedules.pause(timed.desk);
        timed.send(timed.anna, "watch", "");
        runTo(due.atZone(BERLIN).plusDays(85).toInstant());
        timed.schedules.resume(timed.desk);
        round();

        assertThat(timed.due()).isEqualTo(due.atZone(BERLIN).plusDays(88).toInstant());
        assertThat(timed.mail(timed.ben, "are due")).isEmpty();
    }

    @Test
    void aPauseInReviewStopsPublishingAndItsTimeBeginsAgain() {
        var timed = new TimedGame("6").start();
        runTo(timed.due());
        timed.schedules.pause(timed.desk);
        runFor(Duration.ofDays(1));
        timed.schedules.resume(timed.desk);

        runFor(Duration.ofHours(5));
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        runFor(Duration.ofHours(1));
        assertThat(timed.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void afterAnOutagePlayersGetADayAndAreToldOnce() {
        var timed = new TimedGame("0").start();
        Instant due = timed.due();
        runTo(due.minus(Duration.ofMinutes(30)));
        timed.allSend();

        CLOCK.advance(Duration.ofHours(5));
        round();
        round();

        assertThat(timed.due()).isEqualTo(due.atZone(BERLIN).plusDays(2).toInstant());
        assertThat(timed.mail(timed.anna, "A new deadline"))
                .singleElement()
                .extracting(ReceivedMail::plain)
                .asString()
                .contains("out of service");
        runFor(Duration.ofHours(5));
        assertThat(timed.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void aShortOutageLeavesAFarDeadlineAlone() {
        var timed = new TimedGame("0").start();
        Instant due = timed.due();
        runTo(due.minus(Duration.ofHours(3)));

        CLOCK.advance(Duration.ofMinutes(20));
        round();

        assertThat(timed.due()).isEqualTo(due);
    }

    @Test
    void noDeadlineFiresWhileTheReportsReachNobody() {
        var timed = new TimedGame("0");
        server.duringMailOutage(() -> {
            timed.start();
            for (int deadline = 0; deadline < 2; deadline++) {
                server.awaitCourier();
                runTo(timed.due());
            }
        });
        runFor(Duration.ofHours(1));

        assertThat(timed.standing()).isEqualTo("OPEN 1");
        assertThat(timed.mail(timed.anna, "A new deadline"))
                .singleElement()
                .extracting(ReceivedMail::plain)
                .asString()
                .contains("not getting through");
        runTo(timed.due());
        assertThat(timed.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void anOutageDoesNotUseUpTheRefereesTime() {
        var timed = new TimedGame("6").start();
        runTo(timed.due());

        CLOCK.advance(Duration.ofHours(8));
        round();
        runFor(Duration.ofHours(7));
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        runFor(Duration.ofHours(1));
        assertThat(timed.standing()).isEqualTo("OPEN 2");
    }

    @Test
    void nothingFiresOnARestoredServerAndEvenAShortHoldIsAnOutage() {
        var timed = new TimedGame("0").start();
        Instant due = timed.due();
        moveTo(due.minusSeconds(10));
        server.sql().sql("insert into hold values (now())").update();
        try {
            runTo(due);
            assertThat(timed.standing()).isEqualTo("OPEN 1");
        } finally {
            server.bean(RestoreHoldRepository.class).lift();
        }

        round();

        assertThat(timed.due()).isEqualTo(due.atZone(BERLIN).plusDays(1).toInstant());
    }

    /** False if the step was refused. Each race gives the round a longer start. */
    private static boolean raceARound(int race, Runnable step) {
        CompletableFuture<Void> round = CompletableFuture.runAsync(TimedGame::round);
        LockSupport.parkNanos(Duration.ofMillis(3L * race).toNanos());
        try {
            step.run();
            return true;
        } catch (Refusal refusal) {
            assertThat(refusal.kind()).isEqualTo(Refusal.Kind.OUT_OF_TURN);
            return false;
        } finally {
            round.join();
        }
    }
}
