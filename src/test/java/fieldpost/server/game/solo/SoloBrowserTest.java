package fieldpost.server.game.solo;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A newcomer on a phone, at a server that sends no mail. */
class SoloBrowserTest {

    @RegisterExtension
    private final Chromium chromium = new Chromium();

    @Test
    void hePicksABattleTakesASuggestedPlanReadsHisReportAndGivesUp() {
        TestServer server = TestServer.withoutMail();
        String newcomer = server.appointReferee();
        TestServer.shared().stranger().open("/sign-in").fill("email", newcomer).press("Send me a link");
        Page page = chromium.phone(server);
        page.navigate(TestServer.shared().lastMailTo(newcomer).signInPath());
        click(page, AriaRole.BUTTON, "Sign in");
        click(page, AriaRole.LINK, "Play the computer");
        click(page, AriaRole.LINK, "Play The Crossroads");
        assertThat(page.getByLabel("1st Battalion")).isChecked();
        Chromium.photograph(page, "solo-sides");
        click(page, AriaRole.BUTTON, "Play as Blue");
        click(page, AriaRole.LINK, "Write your orders");

        click(page, AriaRole.BUTTON, "Suggest a plan");
        assertThat(page.locator("#suggestion")).containsText("Nothing is sent until you send it");
        assertThat(page.locator("#draft-status")).hasText("Draft saved, not sent");
        assertThat(page.locator("#neighbours")).containsText("Written by the computer");
        Chromium.photograph(page, "solo-suggestion");
        click(page, AriaRole.BUTTON, "Send orders");
        assertThat(page.locator("article")).containsText("Opening report");

        click(page, AriaRole.BUTTON, "No change this turn");
        assertThat(page.locator("article")).containsText("Report of turn 1");
        Chromium.photograph(page, "solo-report");

        click(page, AriaRole.LINK, "Give up");
        click(page, AriaRole.BUTTON, "Give up and see the debriefing");
        assertThat(page.locator(".rulings")).containsText("The player gave up");
    }

    private static void click(Page page, AriaRole role, String name) {
        page.waitForLoadState();
        page.getByRole(role, new Page.GetByRoleOptions().setName(name)).first().click();
    }
}
