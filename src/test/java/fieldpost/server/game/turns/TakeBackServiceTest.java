package fieldpost.server.game.turns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.polls.PollService;
import fieldpost.server.mail.OutboxService;
import fieldpost.testing.Person;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TakeBackServiceTest {
    private final TestServer server = TestServer.shared();
    private final TakeBackService takeBacks = server.bean(TakeBackService.class);
    private final TestGame game = TestGame.nightWatch();
    private final RefereeAccess desk = game.desk();

    @Test
    void theTurnOpensAgainWithItsOrdersAndBothSidesAreTold() {
        List<String> players = List.of(game.invite("watch"), game.invite("smugglers"));
        game.start().order("watch", "walk w1 to 0402").resolve().publish().resolve();
        int roll = wind();

        takeBacks.takeBack(desk, 1, false, "I forgot a ruling.");

        CommanderService commands = server.bean(CommanderService.class);
        assertThat(commands.report(game.access("watch"), 1)).isEmpty();
        assertThat(commands.orders(game.access("watch"), 1).text()).isEqualTo("walk w1 to 0402");
        assertThat(players)
                .allSatisfy(player -> assertThat(server.lastMailTo(player).plain())
                        .contains("taken back turn 1", "the same dice", "I forgot a ruling."));
        assertThat(server.bean(TurnService.class).resolve(desk, 1))
                .as("the revision")
                .isEqualTo(2);
        assertThat(wind()).isEqualTo(roll);
        assertThat(game.publish().resolve().publish().progress().isOpen(3)).isTrue();
    }

    @Test
    void newDiceFallOtherwiseAndStillAgreeWithTheSeed() {
        game.start();
        Set<Integer> rolls = new HashSet<>();
        for (int i = 0; i < 30 && rolls.size() < 2; i++) {
            game.resolve().publish();
            rolls.add(wind());
            takeBacks.takeBack(desk, 1, true, "Once more.");
        }
        game.resolve().publish().resolve().publish().resolve().publish();

        assertThat(rolls).hasSize(2);
        Person referee = game.signInReferee();
        assertThat(referee.open(game.path("/debriefing/dice?turn=1")).text())
                .contains("agree with the seed: 4 of 4", "a seventh line");
        assertThat(referee.open(game.path("/debriefing/rulings")).text()).contains("new dice. His reason: Once more.");
        assertThatThrownBy(() -> takeBacks.takeBack(desk, 3, false, "Late."))
                .hasMessageEndingWith("the game has ended.");
    }

    @Test
    void aReportThatHasNotLeftIsCancelled() {
        String anna = game.invite("watch");
        game.start();

        server.duringMailOutage(() -> {
            game.resolve().publish();
            takeBacks.takeBack(desk, 1, false, "Too soon.");
        });
        server.bean(OutboxService.class).retryNow(desk.game());

        assertThat(server.mailTo(anna))
                .extracting(ReceivedMail::subject)
                .containsExactly("Night Watch: Turn 1 is taken back");
    }

    @Test
    void onlyTheLastPublishedTurnGoesBackAndOnlyOnce() {
        game.start().resolve().publish().resolve().publish();

        assertThatThrownBy(() -> takeBacks.takeBack(desk, 1, false, "No.")).hasMessageStartingWith("Turn 1 cannot");
        assertThatThrownBy(() -> takeBacks.takeBack(desk, 2, false, " ")).hasMessageStartingWith("Give a reason");
        takeBacks.takeBack(desk, 2, false, "Yes.");
        assertThatThrownBy(() -> takeBacks.takeBack(desk, 2, false, "Yes.")).hasMessageStartingWith("Turn 2 cannot");
    }

    private int wind() {
        return server.bean(RefereeViewService.class)
                .resolved(desk, 1)
                .truth()
                .rolls()
                .get(0)
                .value();
    }

    @Test
    void everyoneIsToldThatTheTurnKeepsItsRules() {
        String anna = game.invite("watch");
        game.start().resolve().publish();
        PollService polls = server.bean(PollService.class);
        polls.put(desk, "lanterns", "", false);
        polls.vote(game.accessOf(anna, "watch"), "lanterns", true);
        polls.close(desk, "lanterns");

        takeBacks.takeBack(desk, 1, false, "A slip.");

        assertThat(server.lastMailTo(anna).plain().replaceAll("\\s+", " "))
                .contains("under the house rules that it had. By the players' vote, “Lanterns” is off from turn 2.");
    }

    @Test
    void aRulingOnTheTurnAfterIsShownAndCanBeWithdrawn() {
        game.start().resolve().publish();
        server.bean(RulingService.class).make(desk, 2, "end game", "Dawn.");
        takeBacks.takeBack(desk, 1, false, "A slip.");

        WebPage rulings = game.signInReferee().open(desk.path() + "/rulings");
        assertThat(rulings.select("#other-turns").text()).contains("Turn 2: end game", "Dawn.");
        rulings.press("Withdraw");

        assertThat(game.resolve().publish().resolve().publish().progress().isOpen(3))
                .isTrue();
    }

    @Test
    void aSuccessorIsAskedForNoClosedTurnAndAlwaysHoldsAReportThatStands() {
        game.start().resolve().publish().resolve();

        String ben = game.invite("watch");
        assertThat(server.lastMailTo(ben).plain())
                .contains("Report of turn 1", "Turn 2 has closed")
                .doesNotContain("Give orders", "reply to this mail");

        takeBacks.takeBack(desk, 1, false, "A slip.");
        assertThat(server.lastMailTo(ben).plain()).contains("Give orders for turn 1");
    }
}
