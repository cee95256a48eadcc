package fieldpost.server.game.schedule;

import static fieldpost.testing.TestServer.CLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.letters.MessageService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RulingService;
import fieldpost.server.game.turns.StretchService;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.util.Map;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class AttendanceServiceTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.of(server, Patrols.scenario().replace("turns: 3", "turns: 8"));
    private final String anna = game.invite("watch");

    @Test
    void noChangeIsNoMissedTurn() {
        game.start().resolve().publish();
        server.bean(CommanderService.class).submit(game.accessOf(anna, "watch"), 2, "", OptionalInt.empty());
        game.resolve().publish();

        assertThat(showing()).isEqualTo(new AttendanceService.Attendance(2, 1, 0, CLOCK.instant()));
    }

    @Test
    void nobodyMissesTheLaterTurnsOfAStretch() {
        server.bean(StretchService.class).run(game.start().desk(), 1, 3, false);
        game.publish();

        assertThat(game.progress().turn()).isEqualTo(4);
        assertThat(showing()).isEqualTo(new AttendanceService.Attendance(1, 1, 1, null));
    }

    @Test
    void theDeskShowsWhoDriftsAndHisSuccessorStartsAfresh() {
        server.bean(SeatingService.class).invite(game.desk(), Map.of("town", anna));
        server.bean(MessageService.class).send(game.start().accessOf(anna, "town"), "referee", "I am off to sea.");
        game.resolve().publish().resolve().publish().resolve();
        WebPage desk = game.signInReferee().open(game.desk().path());
        assertThat(desk.select(".showing").eachText())
                .hasSize(2)
                .allMatch(line -> line.startsWith("Silent for 2 turns Missed 2 of 2 turns. Last heard from"));

        desk.fill("email-watch", TestServer.address("ben")).press("Send invitations");
        game.publish();

        assertThat(showing()).isEqualTo(new AttendanceService.Attendance(0, 0, 0, null));
    }

    @Test
    void nobodyIsChasedOnceTheGameHasEnded() {
        game.start().resolve().publish().resolve().publish();
        server.bean(RulingService.class).make(game.desk(), 3, "end game", "Dawn.");
        game.resolve().publish();

        assertThat(game.signInReferee().open(game.desk().path()).select(".showing"))
                .isEmpty();
    }

    private AttendanceService.Attendance showing() {
        return server.bean(AttendanceService.class).of(game.desk()).get("watch");
    }
}
