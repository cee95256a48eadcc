package fieldpost.server.game.orders;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Chromium;
import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The one order form serves rule systems that it knows nothing of. */
class OtherSystemsBrowserTest {
    private static final TestServer SERVER = TestServer.shared();

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private TestGame game;
    private Page page;

    @Test
    void aSectionFormsLineAndMarchesInASkirmish() {
        openOrders("landing-party", "marines");
        assertThat(button("+ Hero")).hasCount(0);
        plan("m1", "Dunes");
        row("Mission").locator("select").selectOption("move");
        offer("Order");
        row("Order").locator("select").selectOption("line");
        Assertions.assertThat(send("skirmish", "marines"))
                .contains("units m1", "objective Dunes", "mission move", "order line");

        play("skirmish", "marines");
        assertThat(page.locator("main")).containsText("Formed line.");
        assertThat(page.locator("main")).containsText("each tag gives name and men");
    }

    @Test
    @Tag("long")
    void aBattalionAdvancesInTheInitiativeGame() {
        openOrders("glitz-and-gritz", "west");
        plan("w1", "Middle Wood");
        offer("Rally");
        Assertions.assertThat(send("initiative", "west")).contains("units w1", "objective Middle", "rally");

        play("initiative", "west");
        assertThat(page.locator("main")).containsText("objective Middle Wood");
        assertThat(page.locator("tr", new Page.LocatorOptions().setHasText("1st Rifles"))
                        .first())
                .not()
                .containsText("1202");

        page.setViewportSize(390, 800);
        page.reload();
        BoundingBox view = page.locator(".map.leaflet-container").boundingBox();
        for (String unit : List.of("w1", "w2", "w3")) {
            BoundingBox counter =
                    page.locator("#overlay [data-units=" + unit + "]").boundingBox();
            Assertions.assertThat(counter.x).as(unit).isBetween(view.x, view.x + view.width - counter.width);
            Assertions.assertThat(counter.y).as(unit).isBetween(view.y, view.y + view.height - counter.height);
        }
    }

    @Test
    void onlyTheOverallCommanderIsOfferedMissions() {
        game = TestGame.of(
                        SERVER,
                        ScenarioFile.bundled("glitz-and-gritz", Fieldpost.SYSTEMS)
                                .orElseThrow())
                .brief();
        Person referee = game.signInReferee();
        String overall = game.access("west").seat().side();

        Assertions.assertThat(
                        referee.open(game.path("/seats/" + overall + "/orders")).text())
                .contains("Missions");
        Assertions.assertThat(referee.open(game.path("/seats/west/orders")).text())
                .doesNotContain("Missions");
    }

    private void openOrders(String scenario, String seat) {
        game = TestGame.of(
                SERVER, ScenarioFile.bundled(scenario, Fieldpost.SYSTEMS).orElseThrow());
        String player = game.invite(seat);
        game.brief().start();
        page = chromium.desktop(SERVER);
        page.navigate(SERVER.mailTo(player).get(0).signInPath());
        button("Take my seat").click();
        page.getByText("Write your orders").click();
        page.locator(".map.leaflet-container").waitFor();
    }

    private void plan(String unit, String objective) {
        button("+ Opsheet").click();
        page.locator(".picks [data-words=" + unit + "]").click();
        row("Objective").locator("[data-kind]").click();
        page.getByLabel("Add a place").selectOption(objective);
    }

    /** Adds a clause, whether or not the form keeps it under More. */
    private void offer(String title) {
        page.locator(
                        ".clauses button[name=edit]",
                        new Page.LocatorOptions().setHasText(Pattern.compile("^[\\s+]*" + title + "\\b")))
                .first()
                .dispatchEvent("click");
        row(title).waitFor();
    }

    private String send(String system, String seat) {
        assertThat(page.locator("#verdict")).containsText("No faults");
        Chromium.photograph(page, system + "-orders");
        button("Send orders").click();
        assertThat(page.getByText("Your orders for turn 1 are in.")).isVisible();
        return SERVER.bean(CommanderService.class).orders(game.access(seat), 1).text();
    }

    private void play(String system, String seat) {
        game.resolve().publish();
        page.navigate(game.path("/seats/" + seat));
        Chromium.photograph(page, system + "-report");
    }

    private Locator button(String name) {
        return Chromium.named(page, AriaRole.BUTTON, name);
    }

    private Locator row(String title) {
        return Chromium.named(page, AriaRole.GROUP, title);
    }
}
