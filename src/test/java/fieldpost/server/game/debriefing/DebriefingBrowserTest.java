package fieldpost.server.game.debriefing;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static fieldpost.testing.Chromium.photograph;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import fieldpost.server.game.turns.RulingService;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.springframework.core.io.ClassPathResource;

@Tag("long")
class DebriefingBrowserTest {
    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();

    @Test
    void theMapsMoveTogetherAndARealBattlesDiceAgree() throws IOException {
        var game = TestGame.of(
                server, new ClassPathResource("systems/platoon/scenarios/crossroads.yaml").getContentAsString(UTF_8));
        game.start().resolve().publish().resolve().publish().resolve().publish();
        server.bean(RulingService.class).make(game.desk(), 4, "end game", "Both commanders asked to stop here.");
        game.resolve().publish();
        Page page = chromium.desktop(server);
        page.navigate(server.mailTo(game.invite("blue")).get(0).signInPath());
        page.locator("main button").click();
        page.getByText("Open the debriefing").click();

        assertThat(page.locator(".leaflet-container")).hasCount(3);
        photograph(page, "debriefing");
        Locator last = page.locator(".side-1 .layers");
        String before = last.getAttribute("style");
        page.locator(".truth .leaflet-control-zoom-in").click();
        assertThat(last).not().hasAttribute("style", before);
        assertThat(last.boundingBox().width)
                .isEqualTo(page.locator(".truth .layers").boundingBox().width);

        page.navigate(game.path("/debriefing/dice"));
        assertThat(page.locator(".notice.success")).containsText("Dice that agree with the seed");
        photograph(page, "debriefing-dice");
        page.setViewportSize(390, 800);
        photograph(page, "debriefing-dice-phone");
        page.navigate(game.path("/debriefing"));
        photograph(page, "debriefing-phone");
    }
}
