package fieldpost.server.game.orders;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import fieldpost.Fieldpost;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a commander sees while an amendment ripens. */
@Tag("long")
class AmendmentBrowserTest {
    private static final TestServer SERVER = TestServer.shared();
    private static final String OPSHEET = """
        opsheet come-up attack
          units e f g h pj lp pak5 pak6
          zone 3510-5021
          objective 3517-3619
          failure La Besace
        end
        """;
    private static final String AMENDED = OPSHEET.replace("5021\n", "5025\n  route 4423 3922\n  fire return\n");

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final TestGame game = TestGame.of(
            SERVER, ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow());

    @Test
    void heCanTellTheWordingInForceFromTheOneThatWaits() {
        String player = game.invite("second");
        game.brief().order("second", OPSHEET).start().order("second", AMENDED);
        Page page = chromium.desktop(SERVER);
        page.navigate(SERVER.mailTo(player).get(0).signInPath());
        new FormFiller(page, false).button("Take my seat").click();
        page.waitForURL("**/seats/**");

        page.navigate(game.path("/seats/second/orders"));
        assertThat(page.locator("main"))
                .containsText("This amends come-up. The change to its zone and route must ripen for all its units");

        game.resolve().publish();
        page.navigate(game.path("/seats/second"));
        assertThat(page.locator(".faults h2")).hasText("Warnings about the orders");
        page.navigate(game.path("/seats/second/orders"));
        Locator entries = page.locator(".standing > div");
        assertThat(entries).containsText(new String[] {"in effect", "amendment of its zone and route: waiting"});
        assertThat(entries.first().locator("button")).hasCount(0);
        assertThat(entries.last().locator("button")).hasText("Amend");
        Assertions.assertThat(SERVER.bean(CommanderService.class)
                        .check(game.access("second"), "")
                        .marks())
                .filteredOn(MapMark::pending)
                .extracting(MapMark::label)
                .map(Words::toString)
                .containsOnlyOnce("come-up (amended zone)", "come-up (amended route)");
        Chromium.picture(page, "amendment", true);
    }
}
