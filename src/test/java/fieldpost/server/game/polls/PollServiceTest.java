package fieldpost.server.game.polls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.seats.SeatingService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PollServiceTest {
    private final TestServer server = TestServer.shared();
    private final PollService polls = server.bean(PollService.class);
    private final TestGame game = TestGame.nightWatch();
    private final RefereeAccess desk = game.desk();
    private final String anna = game.invite("watch");
    private final String boris = game.invite("smugglers");

    @Test
    void aMajorityChangesTheRuleInARunningGame() {
        game.start().order("watch", "walk w1 to 0402").resolve().publish();
        game.order("smugglers", "walk s1 to 0902").order("watch", "walk w1 to 0602");
        polls.put(desk, "lanterns", "Too bright?", false);
        assertThat(server.lastMailTo(boris).plain()).contains("Shall “Lanterns” be turned off?", "Too bright?");

        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);
        assertThat(polls.close(desk, "lanterns")).isEqualTo(PollQuestion.State.CARRIED);

        assertThat(server.lastMailTo(boris).plain()).contains("“Lanterns” is off from turn 2.");
        game.resolve().publish();
        assertThat(server.bean(CommanderService.class)
                        .report(game.access("watch"), 2)
                        .orElseThrow()
                        .contacts())
                .as("three hexes off, without lanterns")
                .isEmpty();
    }

    @Test
    void aPersonHasOneVoteHoweverManySeatsHeHoldsAndATieChangesNothing() {
        server.bean(SeatingService.class).invite(desk, Map.of("town", anna));
        polls.put(desk, "lanterns", "", false);

        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);
        polls.vote(game.accessOf(anna, "town"), "lanterns", true);
        polls.vote(game.accessOf(boris, "smugglers"), "lanterns", false);

        assertThat(polls.of(desk))
                .extracting(PollService.Tally::ayes, PollService.Tally::noes, PollService.Tally::voters)
                .containsExactly(tuple(1, 1, 2));
        assertThat(polls.close(desk, "lanterns")).isEqualTo(PollQuestion.State.LOST);
        assertThat(server.bean(RefereeViewService.class)
                        .setup(desk)
                        .scenario()
                        .rules()
                        .isOn(Patrols.LANTERNS))
                .isTrue();
    }

    @Test
    void neitherTheRefereeNorADismissedPlayerVotes() {
        polls.put(desk, "lanterns", "", false);
        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);

        server.bean(SeatingService.class).vacate(desk, "watch");

        assertThat(polls.of(desk).get(0).ayes()).isZero();
        assertThatThrownBy(() -> polls.vote(game.access("smugglers"), "lanterns", true))
                .hasMessageStartingWith("Only the player");
    }

    @Test
    void aVoteStaysWithAPlayerWhoKeepsASeat() {
        server.bean(SeatingService.class).invite(desk, Map.of("town", anna));
        polls.put(desk, "lanterns", "", false);
        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);

        server.bean(SeatingService.class).vacate(desk, "town");

        assertThat(polls.close(desk, "lanterns")).isEqualTo(PollQuestion.State.CARRIED);
        game.invite("town");
        assertThat(game.signInReferee().open(desk.path() + "/polls").text())
                .contains("1 for, 0 against, of 2 who could vote.");
    }

    @Test
    void aRuleDoesNotChangeUnderATurnInReview() {
        polls.put(desk, "lanterns", "", false);
        game.start().resolve();

        assertThatThrownBy(() -> polls.close(desk, "lanterns")).hasMessageEndingWith("with the referee for review.");
    }

    @Test
    void aPlayerSeesNothingOfWhatTheEnemyHasSentOrVoted() {
        Person player = game.seat("watch");
        game.start();
        polls.put(desk, "lanterns", "", false);
        List<String> paths = List.of("/", game.path("/seats/watch"), game.path("/seats/watch/orders"));
        List<String> before =
                paths.stream().map(path -> player.open(path).text()).toList();

        polls.vote(game.accessOf(boris, "smugglers"), "lanterns", true);
        game.order("smugglers", "");

        assertThat(paths.stream().map(path -> player.open(path).text())).isEqualTo(before);
    }

    @Test
    void aPersonOnBothSidesIsAnnouncedAtOnceAndInEveryReport() {
        game.start();

        server.bean(SeatingService.class).invite(desk, Map.of("coast", anna));

        String role = anna + " holds seats on both sides.";
        assertThat(server.lastMailTo(boris).plain()).contains(role);
        game.resolve().publish();
        assertThat(server.lastMailTo(boris).plain()).contains("Report of turn 1", role);
    }

    @Test
    void aRefereeWhoPlaysIsAnnouncedInTheBriefing() {
        server.bean(SeatingService.class).invite(desk, Map.of("town", game.refereesAddress()));

        game.brief();

        assertThat(server.lastMailTo(boris).html())
                .contains("The referee, who sees everything, also plays for The Town.");
    }
}
