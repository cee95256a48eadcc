package fieldpost.server.game.balance;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("long")
class BalanceBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    @Test
    void theRefereeWatchesTheBarCancelsAndThenComparesARule() {
        TestGame game = TestGame.of(
                server, ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
        Page desk = chromium.desktop(server);
        server.stranger().open("/sign-in").fill("email", game.refereesAddress()).press("Send me a link");
        desk.navigate(server.lastMailTo(game.refereesAddress()).signInPath());
        desk.locator("main button").click();
        desk.navigate(game.desk().path() + "/balance");

        desk.getByLabel("House rule to compare").selectOption("spotting");
        desk.getByLabel("Games").fill("2000");
        desk.getByText("Play the games").click();
        assertThat(desk.locator("progress:not([value='0'])")).isVisible();
        desk.locator("button:text('Cancel')").click();
        assertThat(desk.locator("main")).containsText("Cancelled after");

        desk.getByLabel("Games").fill("10");
        desk.getByText("Play the games").click();
        assertThat(desk.locator("#results")).containsText("Wins in 10 games");
        assertThat(desk.locator("svg[role=img]")).hasCount(5);
        desk.setViewportSize(390, 800);
        Chromium.photograph(desk, "balance-phone");
    }
}
