package fieldpost.server.game.rehearsal;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Person;
import fieldpost.testing.Rehearsing;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RehearsalControllerTest {
    private final TestServer server = TestServer.shared();
    private final TestGame game = TestGame.nightWatch();
    private final Person player = game.seat("watch");
    private final String path = game.path("/seats/watch/rehearsal");

    @BeforeEach
    void start() {
        game.brief().start();
    }

    @Test
    void theDraftIsRehearsedAndKeptButNotSent() {
        WebPage page = rehearse("walk w1 to 0302\nwalk w1 to 1204");

        assertThat(page.text())
                .contains("Played 100 times to turn 3", "w1 0302 100%", "Name a patrol of yours")
                .doesNotContain("older draft");
        assertThat(player.open(path + "?turn=0").text()).contains("w1 0102 100%");
        assertThat(page.follow("Back to your orders").text()).contains("This is your draft");
        assertThat(server.bean(CommanderService.class)
                        .orders(game.access("watch"), 1)
                        .wereSent())
                .isFalse();
    }

    @Test
    void itSaysWhenTheDraftOrTheTurnHasMovedOn() {
        rehearse("walk w1 to 0302");
        game.order("watch", "walk  w1 to 0302");
        assertThat(player.open(path).select("#standing .warning")).isEmpty();

        game.order("town", "# Good luck");
        assertThat(player.open(path).text()).contains("team-mates’ orders have changed");
        game.order("watch", "walk w1 to 0202");
        assertThat(player.open(path).text()).contains("This is of an older draft");
        game.resolve().publish();
        assertThat(player.open(path).text()).contains("This was for turn 1");
        assertThat(Rehearsing.finished(player, player.open(path).press("Rehearse as things stand"))
                        .text())
                .contains("w1 0202 100%")
                .doesNotContain("This was for turn");
    }

    @Test
    void aComputerColleaguesOrdersAreNotTakenForHisDraft() {
        game.computer("town").awaitJobs();

        assertThat(rehearse("walk w1 to 0302").text()).contains("w1 0302 100%").doesNotContain("older draft");
    }

    @Test
    void nobodyButThePresentHolderSeesIt() {
        rehearse("walk w1 to 0302");

        assertThat(game.signInReferee().open(path).text())
                .contains("Try your plan")
                .doesNotContain("0302");
        assertThat(game.seat("watch").open(path).select("#story").text()).isEmpty();
        assertThat(player.open(path).status()).isNotEqualTo(200);
    }

    @Test
    void aFaultyPencilIsNamedAndKeptAndASoundOneStaysUntilItIsRubbedOut() {
        WebPage page =
                player.open(path).fill("hex-0", "<b>99").fill("runs", "101").press("Rehearse");

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.text()).contains("“<b>99” is no hex of this map", "from 1 to 100 runs");
        assertThat(page.select("[name=hex-0]").val()).isEqualTo("<b>99");
        assertThat(page.fill("strength-0", "7").press("Rehearse").text()).contains("a number from 1 to 1");

        page.fill("hex-0", "0703").fill("runs", "5").press("Rehearse");
        page = rehearse("walk w1 to 0302");
        assertThat(page.text()).contains("Played 5 times");
        assertThat(page.select("#overlay").text()).contains("P1");
        assertThat(page.press("Rub out").select("#overlay").text()).doesNotContain("P1");
    }

    @Test
    void aDraftThatAnotherWindowHasOvertakenIsNotLost() {
        WebPage stale = player.open(game.path("/seats/watch/orders")).press("Order text");
        rehearse("walk w1 to 0302");
        WebPage page = stale.fill("text", "walk w1 to 0202").press("Rehearse");

        assertThat(page.status()).isEqualTo(409);
        assertThat(page.textOf("text")).isEqualTo("walk w1 to 0202");
        assertThat(Rehearsing.finished(player, page.press("Rehearse")).text()).contains("w1 0202 100%");
    }

    @Test
    void aWaitingRehearsalShowsItsProgressAndCanBeCancelled() {
        rehearse("walk w1 to 0302");
        server.sql()
                .sql("update job set state = 'WAITING' where game_id = ?")
                .param(game.desk().game())
                .update();
        WebPage page = player.open(path);

        assertThat(page.select("progress")).hasSize(1);
        assertThat(page.press("Cancel").text()).contains("Cancelled.", "w1 0302");
    }

    private WebPage rehearse(String draft) {
        return Rehearsing.finished(
                player,
                player.open(game.path("/seats/watch/orders"))
                        .press("Order text")
                        .fill("text", draft)
                        .press("Rehearse"));
    }
}
