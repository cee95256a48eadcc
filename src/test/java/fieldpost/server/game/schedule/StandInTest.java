package fieldpost.server.game.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import fieldpost.server.game.SeatOrders;
import fieldpost.testing.TestServer;
import fieldpost.tiny.PatrolCommander;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StandInTest {

    private final PatrolCommander commander = new PatrolCommander();

    @BeforeEach
    void clearTheClock() {
        TimedGame.clearTheClock();
    }

    @Test
    void theComputerWritesForWhoeverMissesTheDeadlineAndTellsHimAndTheRefereeAlone() {
        TimedGame timed = started("0");
        timed.send(timed.ben, "smugglers", "");

        TimedGame.runTo(timed.due());

        assertThat(timed.game.played(1))
                .filteredOn(SeatOrders::byComputer)
                .extracting(SeatOrders::source, SeatOrders::statements)
                .containsExactly(tuple(SeatOrders.Source.STAND_IN, "walk w1 to 0202"));
        assertThat(timed.mail(timed.anna, "Report of turn 1").get(0).plain()).contains("computer stood in", "STAND_IN");
        assertThat(timed.mail(timed.game.refereesAddress(), "stood in").get(0).plain())
                .contains("The Watch", "STAND_IN");
        assertThat(timed.mail(timed.ben, "")).noneMatch(mail -> mail.plain().contains("stood in"));
        assertThat(TestServer.shared()
                        .signIn(timed.anna)
                        .open(timed.game.path("/seats/watch"))
                        .text())
                .contains("so the computer stood in", "walk w1 to 0202");
        assertThat(TestServer.shared()
                        .bean(AttendanceService.class)
                        .of(timed.desk)
                        .get("watch")
                        .missed())
                .isOne();
    }

    @Test
    void itThinksAheadOfTheDeadlineUnseenAndALatePlayersOwnOrdersCount() {
        TimedGame timed = started(TimedGame.HELD);
        TimedGame.runTo(timed.due().minus(Duration.ofMinutes(5)));
        timed.game.awaitJobs();
        assertThat(timed.game.orders("watch").source()).isEqualTo(SeatOrders.Source.NONE);
        assertThat(commander.asked("smugglers")).hasSize(1);

        timed.send(timed.anna, "watch", "walk w1 to 0101");
        TimedGame.runTo(timed.due());

        assertThat(commander.asked("smugglers"))
                .as("the deadline did not wait for it")
                .hasSize(1);
        assertThat(timed.game.played(1))
                .extracting(SeatOrders::statements)
                .containsExactly("", "", "walk w1 to 0101", "walk s1 to 1103");
        assertThat(timed.mail(timed.game.refereesAddress(), "ready for review")
                        .get(0)
                        .plain())
                .contains("stood in for The Smugglers");
    }

    @Test
    void itPlaysNoPartBeforeTheDeadlineOrWhenItIsTurnedOff() {
        TimedGame byHand = started(TimedGame.HELD);
        TimedGame without = started(TimedGame.HELD);
        TimedGame.runTo(byHand.due().minus(Duration.ofMinutes(5)));

        byHand.game.resolve();
        without.game.signInReferee().open(without.desk.path() + "/schedule").press("Turn the stand-in off");
        TimedGame.runTo(without.due());

        assertThat(byHand.game.played(1)).noneMatch(SeatOrders::byComputer);
        assertThat(without.game.played(1)).noneMatch(SeatOrders::byComputer);
    }

    @Test
    void aComputerSeatIsNotWaitedFor() {
        TimedGame timed = started(TimedGame.HELD);
        timed.game.computer("town");
        timed.allSend();

        TimedGame.runFor(DueStepService.SECOND_THOUGHTS);

        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        assertThat(timed.game.played(1)).anyMatch(orders -> orders.text().contains("Thoughts of town"));
    }

    private TimedGame started(String publishAfterHours) {
        return new TimedGame(publishAfterHours, commander.scenario()).start();
    }
}
