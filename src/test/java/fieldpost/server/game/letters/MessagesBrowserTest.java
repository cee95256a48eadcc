package fieldpost.server.game.letters;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fieldpost.testing.Chromium.photograph;

import com.microsoft.playwright.Page;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MessagesBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    @Test
    void aPlayerAnswersTheRefereeFromHisPhone() {
        var game = TestGame.nightWatch().start();
        Page page = chromium.phone(server);
        page.navigate(server.mailTo(game.invite("watch")).get(0).signInPath());
        page.locator("main button").click();
        server.bean(MessageService.class)
                .send(game.desk(), "side:town", "I resolve on Sunday evening.\nIs that too soon?");

        page.locator(".tabs").getByText("Messages").click();
        page.locator("[name=to]").selectOption("referee");
        page.locator("[name=text]").fill("Monday would suit me better.");
        page.getByText("Send the message").click();

        assertThat(page.locator(".message").first()).containsText("The Watch to the referee");
        assertThat(page.locator("[name=text]")).isEmpty();
        photograph(page, "messages-phone");
        page.setViewportSize(1280, 900);
        photograph(page, "messages");
    }
}
