package fieldpost.server;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fieldpost.testing.Chromium.photograph;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.testing.Chromium;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A referee and two commanders, each in a browser of his own, take a game from the shelf to its first reports. */
class FirstTurnBrowserTest {
    private static final String PLAN = "left-hook";

    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();
    private final String major = TestServer.address("major");
    private final String colonel = TestServer.address("colonel");
    private final String enemy = TestServer.address("enemy");

    @Test
    void threePeoplePlayATurnAndEverySeatIsMailedItsReport() throws IOException {
        Page referee = signInReferee();
        setUpAndBrief(referee);

        Page battalion = takeSeat(chromium.desktop(server), major);
        writeOpeningPlan(battalion);
        Page overall = takeSeat(chromium.phone(server), colonel);
        setPriorities(overall);

        referee.reload();
        assertThat(referee.locator(".next")).containsText("Orders are in from 2 of 3 players");
        photograph(referee, "desk");
        press(referee, "Start the battle");
        reviewAndPublish(referee);

        for (String player : List.of(major, colonel, enemy)) {
            ReceivedMail report = server.lastMailTo(player);
            assertThat(report.subject()).contains("Report of turn 1");
            assertThat(report.html()).contains("cid:map");
            assertThat(ImageIO.read(new ByteArrayInputStream(report.png().orElseThrow()))
                            .getWidth())
                    .isGreaterThan(400);
        }
        assertThat(server.lastMailTo(major).plain()).contains(PLAN, "barrage");
        assertThat(server.lastMailTo(colonel).html()).contains(PLAN);
        assertThat(server.mailTo(enemy)).noneMatch(mail -> (mail.plain() + mail.html()).contains(PLAN));

        follow(battalion, "Fieldpost");
        follow(battalion, "1st Battalion");
        assertThat(battalion.locator("article")).containsText("Report of turn 1");
        assertThat(battalion.locator("article")).containsText(PLAN);
        battalion.locator("#play-turn").click();
        assertThat(battalion.locator("#overlay svg > circle").first()).isAttached();
        assertThat(battalion.locator("#play-turn")).hasAttribute("aria-pressed", "false");
        assertThat(battalion.locator("#overlay svg > circle")).hasCount(0);
    }

    private Page signInReferee() {
        String address = server.appointReferee();
        Page page = chromium.desktop(server);
        page.navigate("/");
        page.getByLabel("Your e-mail address").fill(address);
        press(page, "Send me a link");
        assertThat(page.locator("h1")).hasText("Look in your mail");
        page.navigate(server.lastMailTo(address).signInPath());
        press(page, "Sign in");
        return page;
    }

    private void setUpAndBrief(Page referee) {
        follow(referee, "Start a game");
        press(referee, "Play The Crossroads");
        referee.getByLabel("Order cards").check();
        assertThat(referee.locator(".clash:visible")).hasCount(2);
        press(referee, "Untick “Opsheets take time”");
        assertThat(referee.locator(".clash:visible")).hasCount(0);
        referee.getByLabel("Order cards").uncheck();
        press(referee, "Use these rules");

        follow(referee, "Rulings");
        press(referee, "Place units");
        referee.getByLabel("Side").fill("red");
        referee.getByLabel("Unit or company").selectOption("c2");
        referee.getByLabel("Hex", new Page.GetByLabelOptions().setExact(true)).fill("1304");
        referee.getByLabel("Your reason").fill("Both sides have read the scenario.");
        photograph(referee, "rulings");
        press(referee, "So rule");
        assertThat(referee.locator(".ledger")).containsText("place red c2 at 1304");

        follow(referee, "Seats");
        referee.getByLabel("Invite to Blue").fill(colonel);
        referee.getByLabel("Invite to 1st Battalion").fill(major);
        referee.getByLabel("Invite to Village garrison").fill(enemy);
        press(referee, "Send the briefings");
        assertThat(referee.getByRole(AriaRole.STATUS).first()).containsText("The players are briefed");
        assertThat(server.lastMailTo(enemy).plain())
                .contains("Hold the village", "1304")
                .doesNotContain("Take the village");
    }

    private Page takeSeat(Page page, String address) {
        page.navigate(server.mailTo(address).get(0).signInPath());
        press(page, "Take my seat");
        assertThat(page.locator("article")).containsText("Take the village");
        follow(page, "Write your orders");
        return page;
    }

    /** He starts from the stock plan, makes a mistake, is told of it at once, and mends it. */
    private static void writeOpeningPlan(Page battalion) {
        row(battalion, "Opsheet").getByLabel("Name").fill(PLAN);
        row(battalion, "Artillery").getByLabel("Name").fill("barrage");
        Locator zone = row(battalion, "Zone");
        zone.getByRole(AriaRole.TEXTBOX).fill("0101-0810");
        assertThat(battalion.locator(".fault.error a").first()).isVisible();

        zone.getByRole(AriaRole.TEXTBOX).fill("0101-1610");
        assertThat(battalion.locator(".fault.error a")).hasCount(0);
        press(battalion, "Send orders");
        assertThat(battalion.locator(".step")).containsText("are in");
    }

    private static void setPriorities(Page overall) {
        assertThat(overall.locator(".neighbours")).containsText(PLAN);
        press(overall, "Artillery priority");
        assertThat(row(overall, "Artillery priority").getByRole(AriaRole.LISTITEM))
                .hasCount(1);
        press(overall, "Send orders");
        assertThat(overall.locator(".step")).containsText("are in");
    }

    private void reviewAndPublish(Page referee) {
        press(referee, "Resolve turn 1");
        Locator rolled = referee.locator(".events details:has(.die)").first();
        rolled.locator("summary").click();
        assertThat(rolled.locator(".die").first()).isVisible();
        photograph(referee, "review");

        follow(referee, "1st Battalion");
        assertThat(referee.frameLocator(".letter").locator("body")).containsText(PLAN);
        assertThat(server.lastMailTo(major).subject()).contains("Opening report");

        follow(referee, "The truth of turn 1");
        press(referee, "Publish turn 1");
        assertThat(referee.locator(".next")).containsText("Turn 2 is open");
    }

    private static Locator row(Page page, String title) {
        return Chromium.named(page, AriaRole.GROUP, title);
    }

    private static void press(Page page, String button) {
        click(page, AriaRole.BUTTON, button);
    }

    private static void follow(Page page, String link) {
        click(page, AriaRole.LINK, link);
    }

    private static void click(Page page, AriaRole role, String name) {
        // A page's scripts come after its text, and a button may need them.
        page.waitForLoadState();
        page.getByRole(role, new Page.GetByRoleOptions().setName(name)).first().click();
    }
}
