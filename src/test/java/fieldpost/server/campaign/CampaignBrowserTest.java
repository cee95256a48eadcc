package fieldpost.server.campaign;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fieldpost.testing.Chromium.photograph;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A referee puts a campaign together, and takes a player from its first battle to its second. */
@Tag("long")
class CampaignBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();
    private final String refereesAddress = server.appointReferee();
    private final String playersAddress = TestServer.address("captain");

    @Test
    void aPlayerIsCarriedFromOneBattleToTheNext() {
        Page referee = chromium.desktop(server);
        server.stranger().open("/sign-in").fill("email", refereesAddress).press("Send me a link");
        referee.navigate(server.lastMailTo(refereesAddress).signInPath());
        click(referee, AriaRole.BUTTON, "Sign in");
        click(referee, AriaRole.LINK, "Start a campaign");
        referee.getByLabel("Title").fill("Three Dark Nights");
        for (int battle = 1; battle <= 3; battle++) {
            referee.locator("[name=scenario-" + battle + "]").selectOption("night-watch");
        }
        photograph(referee, "campaign-new");
        click(referee, AriaRole.BUTTON, "Start this campaign");
        click(referee, AriaRole.BUTTON, "Use these rules");
        referee.getByLabel("Invite to The Watch").fill(playersAddress);
        click(referee, AriaRole.BUTTON, "Send the briefings");
        assertThat(referee.locator(".next")).containsText("opening plans");

        CampaignsTest.fight(server, CampaignsTest.deskAt(server, refereesAddress, referee.url()));
        click(referee, AriaRole.LINK, "Campaign");
        assertThat(referee.locator(".battles")).containsText("Drawn");
        photograph(referee, "campaign-desk");
        click(referee, AriaRole.BUTTON, "Start battle 2");
        assertThat(referee.locator("header .eyebrow")).containsText("Battle 2 of 3");

        Page player = chromium.phone(server);
        player.navigate(server.lastMailTo(playersAddress).signInPath());
        click(player, AriaRole.BUTTON, "Take my seat");
        assertThat(player.locator("h1")).hasText("The Watch");
        click(player, AriaRole.LINK, "Campaign");
        assertThat(player.locator(".next")).containsText("Battle 2 is being prepared");
        photograph(player, "campaign-seat");
    }

    private static void click(Page page, AriaRole role, String name) {
        page.waitForLoadState();
        page.getByRole(role, new Page.GetByRoleOptions().setName(name)).first().click();
    }
}
