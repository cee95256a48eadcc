package fieldpost.server.game.orders;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.Fieldpost;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import fieldpost.testing.TwoBattalions;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The overall commander's path, and what the map answers a battalion commander. */
class MapAnswersBrowserTest {

    private static final TestServer SERVER = TestServer.shared();

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private TestGame game;
    private Page page;

    @ParameterizedTest
    @ValueSource(strings = {"desktop", "phone"})
    @Tag("long")
    void theOverallCommanderSeesWhoWouldGetWhatAsHeChangesHisMind(String width) {
        sitDown(TwoBattalions.scenario(), "blue", width);
        game.order("first", TwoBattalions.NORTH + "artillery prep 1205 he\nair dive 1305 2 area")
                .order("second", TwoBattalions.SOUTH + "artillery screen 0609 smoke");
        openOrders("blue");
        assertThat(share("prep")).containsText("Granted");
        assertThat(share("screen")).containsText("Refused");
        assertThat(share("dive")).containsText("In part");

        button("+ Artillery priority").click();
        page.locator(".ranking [data-id=second] [data-move='-1']").click();
        assertThat(share("screen")).containsText("Granted");
        assertThat(share("prep")).containsText("Refused");
        photograph("overall-forecast-" + width);

        button("+ Sector").click();
        page.getByLabel("Formation", new Page.GetByLabelOptions().setExact(true))
                .fill("second");
        page.locator("[data-kind=area]").fill("0108-1810");
        assertThat(errorMarks()).hasCount(1);
        photograph("overall-sector-" + width);

        button("Send orders").click();
        assertThat(page.getByText("Your orders for turn 0 are in.")).isVisible();
        Assertions.assertThat(sent("blue")).contains("priority artillery second", "sector second 0108-1810");

        game.start();
        openOrders("blue");
        assertThat(page.locator(".stands")).containsText("2nd Battalion first, then 1st Battalion");
        button("+ Artillery priority").click();
        assertThat(page.locator(".ranking li").first()).containsText("2nd Battalion");
        photograph("overall-standing-" + width);
    }

    @Test
    void aCommanderAsksTheMapAndLetsHisNeighbourThrough() {
        askAndLetThrough("desktop");
    }

    @Test
    @Tag("long")
    void soHeDoesOnAPhone() {
        askAndLetThrough("phone");
    }

    private void askAndLetThrough(String width) {
        sitDown(TwoBattalions.scenario(), "first", width);
        game.order("first", TwoBattalions.NORTH).order("second", TwoBattalions.SOUTH);
        openOrders("first");
        assertThat(page.locator(".petition")).isInViewport();
        Assertions.assertThat(page.locator(".petition").boundingBox().y)
                .isLessThan(page.locator(".map-table").boundingBox().y);
        photograph("answers-request-first-" + width);
        button("What can be seen").scrollIntoViewIfNeeded();
        Assertions.assertThat(button("What can be seen").boundingBox().y)
                .isLessThan(page.locator(".map").boundingBox().y);

        page.locator("#overlay [data-units=a2]").click();
        assertThat(page.locator(".chart .caption")).containsText("Fires up to 5 hexes");
        assertThat(page.locator(".sight svg")).isVisible();
        photograph("answers-unit-" + width);
        page.locator("#overlay [data-units=a2]").click();
        assertThat(page.locator(".sight svg")).hasCount(0);

        button("Order text").click();
        page.locator("textarea")
                .fill(TwoBattalions.NORTH + "artillery prep 1205 he\nair dive 0407 1 area\nunit a1 move 0509");
        assertThat(share("prep")).containsText("In sight of");
        assertThat(errorMarks()).hasCount(2);
        assertThat(button("What can be seen")).isInViewport();
        photograph("answers-requests-" + width);

        page.locator(".petition button").click();
        assertThat(page.getByText("You have agreed.")).isVisible();
        assertThat(share("prep")).isVisible();
        Assertions.assertThat(sent("first")).contains("let-through second").doesNotContain("prep");
    }

    @Test
    void theMapIsAskedAndFillsFieldsFromTheKeyboardAndItsFailuresPass() {
        sitDown(TwoBattalions.scenario(), "first", "desktop");
        openOrders("first");
        button("+ Artillery").press("Enter");
        Locator target = page.locator("[autofocus][data-kind=hex]");
        target.fill("0505");

        type("Alt+m", "ArrowRight", "ArrowDown", "Enter");
        assertThat(target).hasValue("0606");
        assertThat(page.locator(".map")).isFocused();
        photograph("answers-keyboard");
        type("Escape");
        assertThat(target).isFocused();

        page.route("**/{sight,orders/check}*", Route::abort);
        target.fill("0607");
        button("What can be seen").press("Enter");
        type("Alt+m", "Shift+ArrowRight", "Enter");
        assertThat(page.locator(".chart .caption")).containsText("did not answer");
        assertThat(page.locator("#unreachable")).isVisible();
        page.unrouteAll();
        assertThat(page.locator(".chart .caption")).containsText("1106");
        assertThat(page.locator("#unreachable")).isHidden();
        assertThat(target).hasValue("0607");
    }

    private void type(String... keys) {
        Stream.of(keys).forEach(page.keyboard()::press);
    }

    @Test
    @Tag("long")
    void aLargeBattleIsDrawnWithItsFaults() {
        sitDown(ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), "first", "desktop");
        game.start().resolve().publish().resolve().publish().resolve().publish();
        openOrders("first");
        button("Order text").click();
        page.locator("textarea").fill("""
                opsheet right-hook attack
                  units c
                  zone 2110-3326
                  route 2719 2419 2021
                  objective 2322 2422
                  failure 2817
                end
                """);
        button("Form").click();
        assertThat(page.locator("[data-kind=area]")).hasValue("2110-3326");
        assertThat(errorMarks()).hasCount(1);
        photograph("orders-stonne");
    }

    @Test
    void aCrowdOfCountersGetsItsTagsAsTheyComeIntoView() {
        String units = IntStream.range(0, 600)
                .mapToObj(n -> "{id: u%d, type: rifle-platoon, hex: '%02d%02d'}".formatted(n, 1 + n % 60, 1 + n / 60))
                .collect(Collectors.joining(", "));
        sitDown("""
                format: 1
                title: Crowd
                turns: 2
                map: {terrain: [%s]}
                sides:
                  - {id: blue, formations: [{id: first, units: [%s]}]}
                  - {id: red, formations: [{id: second, units: [{id: r1, type: rifle-platoon, hex: '3030'}]}]}
                """.formatted(String.join(", ", Collections.nCopies(30, ".".repeat(60))), units), "first", "desktop");
        Locator western = page.locator("#overlay [data-units=u0] use");
        Locator eastern = page.locator("#overlay [data-units=u59] use");
        page.locator(".map.leaflet-container").waitFor();
        assertThat(page.locator("#overlay [data-units]")).hasCount(600);

        page.evaluate(
                "import('/js/map.js').then(({ map, centreOf }) => void map.setView(centreOf('0101'), 0, { animate: false }))");
        assertThat(western).hasCount(3);
        assertThat(eastern).hasCount(0);

        page.evaluate(
                "import('/js/map.js').then(({ map, centreOf }) => void map.setView(centreOf('6001'), 0, { animate: false }))");
        assertThat(eastern).hasCount(4);

        page.evaluate("window.dispatchEvent(new Event('beforeprint'))");
        assertThat(page.locator("svg.paper-only [data-units=u30] use")).hasCount(4);
    }

    private void sitDown(String scenario, String seat, String width) {
        game = TestGame.of(SERVER, scenario);
        page = width.equals("phone") ? chromium.phone(SERVER) : chromium.desktop(SERVER);
        String player = game.invite(seat);
        game.brief();
        page.navigate(SERVER.mailTo(player).get(0).signInPath());
        button("Take my seat").click();
        page.waitForURL("**/seats/**");
    }

    private void openOrders(String seat) {
        page.navigate(game.path("/seats/" + seat + "/orders"));
        page.locator(".map.leaflet-container").waitFor();
    }

    /** From the top, where the map stands in its own place. */
    private void photograph(String name) {
        page.evaluate("scrollTo(0, 0)");
        Chromium.photograph(page, name);
    }

    private Locator errorMarks() {
        return page.locator("#overlay path[stroke='#c2187a']");
    }

    private Locator share(String request) {
        return page.locator(".share").filter(new Locator.FilterOptions().setHasText(request + ":"));
    }

    private Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private String sent(String seat) {
        return SERVER.bean(CommanderService.class).orders(game.access(seat), 0).text();
    }
}
