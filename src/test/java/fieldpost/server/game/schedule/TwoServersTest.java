package fieldpost.server.game.schedule;

import static fieldpost.server.game.schedule.TimedGame.moveTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TwoServersTest {
    @Test
    void eachTurnIsResolvedAndPublishedOnceAndEachLetterGoesOnce() {
        TimedGame.clearTheClock();
        List<TimedGame> games =
                Stream.generate(() -> new TimedGame("1").start()).limit(4).toList();

        TestServer.withAnother(second -> {
            for (int turn = 1; turn <= 3; turn++) {
                // The first server sits out the last turn, to show that the second is at work.
                Runnable first = turn < 3 ? TimedGame::round : () -> {};
                Instant due = games.get(0).due();
                String reminder = "Orders for turn " + turn + " are due";
                reach(
                        due.minus(Duration.ofHours(2)),
                        first,
                        games,
                        timed -> !timed.mail(timed.ben, reminder).isEmpty());
                reach(due, first, games, timed -> timed.standing().startsWith("REVIEW"));
                reach(
                        due.plus(Duration.ofHours(1)),
                        first,
                        games,
                        timed -> timed.standing().startsWith("OPEN"));
            }
        });

        for (TimedGame timed : games) {
            assertThat(timed.standing()).isEqualTo("OPEN 4");
            assertThat(timed.journal())
                    .filteredOn(entry -> entry.contains("was resolved"))
                    .hasSize(4);
            assertThat(timed.journal())
                    .filteredOn(entry -> entry.contains("was published"))
                    .hasSize(4);
            assertThat(timed.mail(timed.game.refereesAddress(), "ready for review"))
                    .hasSize(3);
            // An invitation, four reports and three reminders.
            assertThat(timed.mail(timed.anna, ""))
                    .extracting(ReceivedMail::subject)
                    .hasSize(8)
                    .doesNotHaveDuplicates();
        }
    }

    private static void reach(Instant moment, Runnable firstServer, List<TimedGame> games, Predicate<TimedGame> done) {
        moveTo(moment);
        firstServer.run();
        await().atMost(Duration.ofMinutes(2)).until(() -> games.stream().allMatch(done));
        TestServer.shared().awaitCourier();
    }
}
