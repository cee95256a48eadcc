package fieldpost.server.game.rehearsal;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.Fieldpost;
import fieldpost.engine.map.Hex;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.orders.FormFiller;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RehearsalBrowserTest {
    private static final TestServer SERVER = TestServer.shared();

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @Test
    void aCommanderPencilsInAnEnemyAndStepsThroughWhatComesOfHisPlan() {
        TestGame game = TestGame.of(
                SERVER, ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
        String player = game.invite("first");
        game.brief();
        Page page = chromium.desktop(SERVER);
        FormFiller hand = new FormFiller(page, false);
        page.navigate(SERVER.mailTo(player).get(0).signInPath());
        hand.button("Take my seat").click();
        page.waitForURL("**/seats/**");
        page.navigate(game.path("/seats/first/orders"));

        hand.button("Rehearse").click();
        assertThat(page.locator("#losses")).containsText("There was no enemy");

        hand.point(new Hex(7, 6));
        assertThat(page.getByLabel("Hex")).hasValue("0706");
        page.getByLabel("Steps").fill("15");
        page.getByLabel("Runs", new Page.GetByLabelOptions().setExact(true)).fill("10");
        hand.button("Rehearse").click();
        assertThat(page.locator("#losses .histogram svg")).isVisible();

        page.getByRole(AriaRole.SLIDER).fill("2");
        assertThat(page.locator("#story")).containsText("after turn 2");
        assertThat(page.locator("#overlay")).containsText("Company A: in");
        Chromium.photograph(page, "rehearsal");

        hand.button("Company B").click();
        assertThat(page.locator("[data-cloud='Company A']").first()).isHidden();
        assertThat(page.locator("[data-cloud='Company B']").first()).isVisible();
    }
}
