package fieldpost.game.schedule;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.game.command.CommandPost;
import fieldpost.game.post.Messages;
import fieldpost.game.seats.Seating;
import fieldpost.game.turns.Rulings;
import fieldpost.game.turns.Stretches;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class AttendanceTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.of(server, Patrols.scenario().replace("turns: 3", "turns: 8"));
    private final String anna = game.invite("watch");

    @Test
    void noChangeIsNoMissedTurn() {
        game.start().resolve().publish();
        server.bean(CommandPost.class).submit(game.chairOf(anna, "watch"), 2, "", OptionalInt.empty());
        game.resolve().publish();

        assertThat(showing()).isEqualTo(new Attendance.Showing(2, 1, 0, CLOCK.instant()));
    }

    @Test
    void nobodyMissesTheLaterTurnsOfAStretch() {
        server.bean(Stretches.class).run(game.start().desk(), 1, 3, false);
        game.publish();

        assertThat(game.progress().turn()).isEqualTo(4);
        assertThat(showing()).isEqualTo(new Attendance.Showing(1, 1, 1, null));
    }

    @Test
    void theDeskShowsWhoDriftsAndHisSuccessorStartsAfresh() {
        server.bean(Seating.class).invite(game.desk(), Map.of("town", anna));
        server.bean(Messages.class).send(game.start().chairOf(anna, "town"), "referee", "I am off to sea.");
        game.resolve().publish().resolve().publish().resolve();
        WebPage desk = game.signInReferee().open(game.desk().path());
        assertThat(desk.select(".showing").eachText())
                .hasSize(2)
                .allMatch(line -> line.startsWith("Silent for 2 turns Missed 2 of 2 turns. Last heard from"));

        desk.fill("email-watch", TestServer.address("ben")).press("Send invitations");
        game.publish();

        assertThat(showing()).isEqualTo(new Attendance.Showing(0, 0, 0, null));
    }

    @Test
    void nobodyIsChasedOnceTheGameHasEnded() {
        game.start().resolve().publish().resolve().publish();
        server.bean(Rulings.class).make(game.desk(), 3, "end game", "Dawn.");
        game.resolve().publish();

        assertThat(game.signInReferee().open(game.desk().path()).select(".showing"))
                .isEmpty();
    }

    private Attendance.Showing showing() {
        return server.bean(Attendance.class).of(game.desk()).get("watch");
    }
}
