package fieldpost.server.game.turns;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fieldpost.testing.Chromium.photograph;

import com.microsoft.playwright.Page;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.tiny.Patrols;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class PaceBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    @Test
    void theRefereeRunsTurnsTakesOneBackAndHoldsAVote() {
        var game = TestGame.of(
                        server,
                        Patrols.scenario().replace("turns: 3", "turns: 8")
                                + "  turn 2\n  walk s1 to 0803\n  turn 3\n  walk s1 to 0503\n")
                .start();
        Page player = chromium.phone(server);
        player.navigate(server.mailTo(game.invite("watch")).get(0).signInPath());
        player.locator("main button").click();
        Page desk = chromium.desktop(server);
        server.stranger().open("/sign-in").fill("email", game.refereesAddress()).press("Send me a link");
        desk.navigate(server.lastMailTo(game.refereesAddress()).signInPath());
        desk.locator("main button").click();

        desk.navigate(game.desk().path());
        desk.getByText("Run several turns at once").click();
        desk.getByLabel("As far as turn").selectOption("6");
        desk.getByLabel("Pause at the first new contact").check();
        desk.getByText("Run the turns").click();
        assertThat(desk.locator("main")).containsText("Turns 1 to 3 go out as one report");
        assertThat(desk.locator("main")).containsText("Turn 3, The Town: New contact");
        photograph(desk, "stretch");
        desk.getByText("Publish turn 3").click();

        desk.getByText("Run several turns at once").click();
        desk.getByText("Take back turn 3").click();
        desk.setViewportSize(390, 800);
        desk.getByLabel("New dice").check();
        desk.getByLabel("Reason").fill("The tide table was wrong.");
        photograph(desk, "take-back-phone");
        desk.getByText("Take the turn back").click();

        desk.navigate(game.desk().path() + "/polls");
        desk.getByLabel("Proposal").selectOption("lanterns");
        desk.getByText("Ask the players").click();
        player.reload();
        assertThat(player.locator("main")).containsText("The tide table was wrong.");
        photograph(player, "noticeboard-phone");
        player.getByText("Vote yes").click();
        assertThat(player.locator(".poll")).containsText("You voted yes");
        desk.setViewportSize(1280, 900);
        desk.reload();
        photograph(desk, "polls");
        desk.getByText("Close the vote and apply").click();
        assertThat(desk.locator("main")).containsText("The rule is changed.");
    }
}
