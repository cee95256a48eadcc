package fieldpost.server.game.schedule;

import static fieldpost.server.game.schedule.TimedGame.HELD;
import static fieldpost.server.game.schedule.TimedGame.round;
import static fieldpost.server.game.schedule.TimedGame.runFor;
import static fieldpost.server.game.schedule.TimedGame.runTo;
import static fieldpost.server.game.schedule.TimedGame.runUnreadTo;
import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.WorkingDraftService;
import fieldpost.server.inbox.Post;
import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No deadline falls on orders that lie unread, or on players whom no letter reaches. */
class DeadlinesAndMailTest {
    private static final String ORDER = "walk w1 to 0202";

    private final TestServer server = TestServer.shared();
    private TimedGame timed;

    @BeforeEach
    void start() {
        TimedGame.clearTheClock();
        timed = new TimedGame(HELD).start();
    }

    @Test
    void aDeadlineWaitsUntilTheMailboxHasBeenReadPastIt() {
        Post.send(reply(ORDER));
        Person referee = timed.game.signInReferee();
        TestServer.duringMailboxOutage(() -> {
            for (int minutes : List.of(0, 10, 60)) {
                runUnreadTo(timed.due().plus(Duration.ofMinutes(minutes)));
                Post.collect();
                round();
            }
        });
        assertThat(timed.standing()).isEqualTo("OPEN 1");
        assertThat(timed.mail(timed.game.refereesAddress(), "waits for the mailbox"))
                .hasSize(1);
        assertThat(referee.open(timed.game.path("/desk")).text()).contains("cannot read its mailbox");

        Post.collect();
        round();

        assertThat(timed.standing()).isEqualTo("REVIEW 1");
        assertThat(server.bean(CommanderService.class)
                        .orders(timed.game.access("watch"))
                        .text())
                .contains(ORDER);
        assertThat(referee.open(timed.game.path("/desk")).text()).doesNotContain("cannot read its mailbox");
    }

    @Test
    void soDoesResolvingEarly() {
        timed.allSend();
        runUnreadTo(CLOCK.instant().plus(Duration.ofHours(1)));
        assertThat(timed.standing()).isEqualTo("OPEN 1");

        Post.collect();
        round();
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"walk w1 to 0202\nwalk w1 too", "walk w1 to 1204", "walk w1 too"})
    void aSeatWhoseMailHadFaultsIsNotReadyAndIsRemindedUntilItSendsAgain(String faulty) {
        timed.allSend();
        Post.deliver(reply(faulty));
        runTo(timed.due().minus(Duration.ofHours(24)));

        assertThat(timed.standing()).isEqualTo("OPEN 1");
        assertThat(server.lastMailTo(timed.anna).plain()).contains("had faults").doesNotContain("None have come");

        Post.deliver(reply(ORDER));
        runFor(Duration.ofMinutes(15));
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
    }

    @Test
    void aDraftThatWasNeverSentIsNamedInTheReminderAndInTheNextReport() {
        server.bean(WorkingDraftService.class).save(timed.game.accessOf(timed.anna, "watch"), 1, 0, ORDER, 0);
        runTo(timed.due().minus(Duration.ofHours(24)));
        assertThat(server.lastMailTo(timed.anna).plain()).contains("a draft that you have not sent");
        assertThat(server.lastMailTo(timed.ben).plain())
                .contains("None have come")
                .doesNotContain("draft");

        timed.game.resolve().publish();
        assertThat(server.lastMailTo(timed.anna).plain()).contains("a draft for turn 1 that you never sent");
        assertThat(server.lastMailTo(timed.ben).plain()).doesNotContain("draft");

        timed.game.resolve().publish();
        assertThat(server.lastMailTo(timed.anna).plain()).doesNotContain("draft");
    }

    @Test
    void aDeadlineMovesWhileEveryPlayersLatestLetterHasBouncedAndNoLonger() {
        Instant first = timed.due();
        runTo(first.minus(Duration.ofHours(24)));
        bounceLatestTo(timed.anna);
        bounceLatestTo(timed.ben);
        runTo(first);

        assertThat(timed.due()).isAfter(first);
        assertThat(timed.mail(timed.game.refereesAddress(), "No player is getting"))
                .hasSize(1);

        bounceLatestTo(timed.anna);
        runTo(timed.due());
        assertThat(timed.standing()).isEqualTo("REVIEW 1");
    }

    private void bounceLatestTo(String player) {
        Post.deliver("From: MAILER-DAEMON@example.net\nSubject: Undelivered\n\n550 blocked\nMessage-ID: "
                + server.lastMailTo(player).header("Message-ID"));
    }

    private String reply(String text) {
        return Post.reply(server.lastMailTo(timed.anna), CLOCK.instant(), "", text);
    }
}
