package fieldpost.server.game.desk;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.turns.RulingAgendaTest;
import fieldpost.testing.Chromium;
import fieldpost.testing.ReceivedMail;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeskBrowserTest {

    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    private Page page;
    private String screen;

    @ParameterizedTest
    @ValueSource(strings = {"desktop", "phone"})
    @Tag("long")
    void aRefereeClearsHisDeskStepsThroughTheTurnAndRules(String width) {
        TestGame game = sitDown("crossroads", width);
        String anna = game.invite("first");
        game.start().order("first", RulingAgendaTest.UNBOUNDED);

        page.navigate(game.path("/desk"));
        page.locator(".paper summary").click();
        photograph("desk");
        press("Waive");
        assertThat(page.locator(".finding").first()).containsText("Waived by the referee");
        page.locator(".paper summary").click();
        page.getByLabel("What should he change?").fill("Give it a zone after all.");
        press("Return this opsheet");
        assertThat(page.locator(".paper")).containsText("Returned");

        press("Resolve turn 1");
        stepThrough();
        moveAUnit();
        plantAContact();

        for (String other : List.of("rulings", "messages", "house-rules", "outbox", "journal", "settings")) {
            page.navigate(game.path("/desk/" + other));
            photograph(other);
        }
        // The letter's frame runs no scripts, and axe would wait for it for ever.
        page.navigate(game.path("/desk/turns/1/reports/first"));
        assertThat(page.frameLocator(".letter").locator("body")).containsText("1st Battalion");
        Chromium.picture(page, "referee-report-" + screen, false);
        page.navigate(game.path("/desk/turns/1"));
        press("Publish turn 1");
        assertThat(page.locator(".notice.success")).containsText("Turn 1 is published");
        page.navigate("/games/new");
        photograph("new-game");
        showMail(server.mailTo(anna).stream()
                .filter(mail -> mail.plain().contains("I return"))
                .findFirst()
                .orElseThrow());
    }

    @Test
    void aLargeBattleOpensNearEnoughToRead() {
        TestGame game = sitDown("stonne", "desktop").start().resolve();

        page.navigate(game.path("/desk/turns/1"));
        Locator whole = page.getByText("Whole field");
        assertThat(whole).isVisible();
        double near = page.locator("[data-units]").first().boundingBox().width;
        photograph("review-stonne");
        whole.click();

        org.assertj.core.api.Assertions.assertThat(near)
                .isGreaterThan(22)
                .isGreaterThan(page.locator("[data-units]").first().boundingBox().width);
    }

    private void stepThrough() {
        press("Start");
        assertThat(page.locator("#moment")).containsText("Before the turn");
        page.keyboard().press("ArrowRight");
        assertThat(page.locator("#moment")).containsText("Event 1 of");
        page.getByLabel("As Blue").check();
        assertThat(page.locator("[data-units~=c3]")).hasCount(0);
        page.getByLabel("The truth").check();
        assertThat(page.locator("[data-units~=c3]")).hasCount(1);
        press("Next fire");
        assertThat(page.locator("#moment")).not().containsText("Event 1 of");
        Locator move = page.locator(".events li", new Page.LocatorOptions().setHasText("Blue b2: from"))
                .first();
        assertThat(move).isHidden();
        page.getByLabel("Show moves").check();
        move.locator(".show").click();
        assertThat(page.locator("#moment")).containsText("Blue b2: from");
        assertThat(page.locator(".map .ring")).hasCount(1);
        photograph("review");
        press("Start");
        assertThat(page.locator("#moment")).containsText("Before the turn");
    }

    private void moveAUnit() {
        page.getByLabel("Look into hex").fill("1305");
        assertThat(page.locator("#spot")).containsText("Red: c3");
        assertThat(page.locator(".leaflet-pan-anim")).hasCount(0);
        page.locator("[data-units~=c2]").click();
        assertThat(page.locator("#spot")).containsText("Red: c2");
        page.locator("#spot")
                .getByText("Move", new Locator.GetByTextOptions().setExact(true))
                .click();
        Locator hex = page.locator("#ruling [data-kind=hex]");
        assertThat(hex).isFocused();
        hex.fill("9999");
        assertThat(page.locator("#editor .fault")).containsText("9999");

        BoundingBox north = page.locator("[data-units~=c3]").boundingBox();
        page.mouse().click(north.x + north.width / 2, north.y + north.height / 2);
        assertThat(hex).hasValue("1305");
        assertThat(page.locator("#editor .fault")).hasCount(0);
        page.getByLabel("Your reason").fill("They were meant to start in the square.");
        photograph("review-ruling");
        press("So rule");
        assertThat(page.locator(".ledger code").last()).hasText("place red c2 at 1305");
    }

    private void pressWhileSignedOut() {
        var cookies = page.context().cookies();
        page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("fieldpost"));
        page.locator("[data-move=start]").click();
        assertThat(page.locator("#unreachable")).isVisible();
        assertThat(page.locator("#moment")).hasCount(1);
        page.context().addCookies(cookies);
    }

    private void plantAContact() {
        page.getByLabel("As Blue").check();
        page.getByLabel("Look into hex").fill("1002");
        assertThat(page.locator("#spot h3")).containsText("1002");
        page.getByText("Plant a false contact").first().click();
        page.locator("#ruling").getByLabel("Steps").fill("4");
        pressWhileSignedOut();
        page.getByLabel("Your reason").fill("Cattle in the mist.");
        press("So rule");
        assertThat(page.getByLabel("As Blue")).isChecked();
        assertThat(page.locator("#spot")).containsText("put at 4 steps");
    }

    private void showMail(ReceivedMail mail) {
        // A blank page, since the server's own forbid the inline styles of mail.
        page.navigate("about:blank");
        page.setContent(mail.html());
        assertThat(page.locator("body")).containsText("Give it a zone after all.");
        photograph("message-mail");
    }

    private TestGame sitDown(String scenario, String width) {
        TestGame game = TestGame.of(
                server, ScenarioFile.bundled(scenario, Fieldpost.SYSTEMS).orElseThrow());
        screen = width;
        page = width.equals("phone") ? chromium.phone(server) : chromium.desktop(server);
        page.navigate("/sign-in");
        page.locator("[type=email]").fill(game.refereesAddress());
        page.locator("main button").click();
        assertThat(page.locator("[type=email]")).hasCount(0);
        page.navigate(server.lastMailTo(game.refereesAddress()).signInPath());
        page.locator("main button").click();
        assertThat(page.locator(".who")).hasCount(1);
        return game;
    }

    private void press(String label) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(label).setExact(true))
                .click();
    }

    private void photograph(String name) {
        page.waitForLoadState();
        page.evaluate("scrollTo(0, 0)");
        Chromium.photograph(page, "referee-" + name + "-" + screen);
    }
}
