package fieldpost.server.game.orders;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import fieldpost.Fieldpost;
import fieldpost.engine.map.Hex;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OrderFormBrowserTest {
    private static final TestServer SERVER = TestServer.shared();

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final TestGame game = TestGame.of(
            SERVER, ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow());
    private Page page;

    @Test
    void aCommanderPlansAnAttackByPointingAndIsCorrectedAsHeGoes() {
        sitDown(chromium.desktop(SERVER));

        button("+ Opsheet").click();
        page.locator(".picks [data-words=a]").click();
        page.locator(".picks [data-words=b]").click();
        point("Zone", new Hex(1, 1), new Hex(9, 10));
        // The zone is drawn, broken, although the opsheet is far from complete.
        assertThat(page.locator("#overlay [stroke-dasharray='9 7']")).hasCount(1);
        point("Route", new Hex(7, 7), new Hex(10, 8));
        point("On failure", new Hex(2, 8));
        field("Objective").click();
        page.getByLabel("Add a place").selectOption("Village");

        assertThat(row("Objective")).containsText("outside the opsheet's zone");
        Chromium.photograph(page, "orders-with-a-fault");

        field("Zone").click();
        button("Clear").click();
        point("Zone", new Hex(1, 1), new Hex(15, 10));
        button("+ Condition").click();
        page.getByLabel("When", new Page.GetByLabelOptions().setExact(true)).selectOption("losses are over");
        page.getByLabel("Percent").fill("50");
        page.getByLabel("What to do").selectOption("declare failure");
        assertThat(page.locator("#verdict")).containsText("No faults");
        button("Send orders").click();

        assertThat(page.getByText("Your orders for turn 0 are in.")).isVisible();

        Assertions.assertThat(sent()).isEqualTo("""
                opsheet first-t0a attack
                  units a b
                  zone 0101-1510
                  route 0707 1008
                  objective Village
                  failure 0208
                  if losses over 50% then declare-failure
                end
                """);
        Chromium.photograph(page, "orders-sent");

        game.start();
        page.reload();
        button("Amend first-t0a").click();
        assertThat(field("Route")).hasValue("0707 1008");
    }

    @Test
    @Tag("long")
    void bracketsTasksAndFireOnTheEnemyAreChosenFromMenusAndComeBackAsMenus() {
        sitDown(chromium.desktop(SERVER));
        String plan = """
                opsheet north hasty-defence
                  units a b
                  zone 0101-1510
                  objective 0403
                  failure 0208
                  if not (a losses over 40% or (b under-fire and time 06:40)) for 15 then b task route 0608 objective 0908 support 1206-1307
                  if enemy tank over 3 in 1002-1204 for 2 then artillery sos enemy he 2 for 3
                end
                """;
        game.order("first", plan);
        page.reload();
        page.locator(".clauses:not([open]) > summary").all().forEach(Locator::click);
        Locator rows = page.locator(".row:has(> .fields [data-sentence])");
        assertThat(rows).hasCount(2);
        assertThat(page.locator("[data-sentence]:visible")).hasCount(0);
        // Each field is written afresh from its menus.
        page.locator(".stand-in > .phrases").all().forEach(menus -> menus.dispatchEvent("input"));

        button("+ Condition").click();
        assertThat(rows).hasCount(3);
        Locator row = rows.last();
        row.locator(".way").first().selectOption("(");
        row.locator(".bracket .way").selectOption("there is fire on");
        row.locator(".bracket").getByLabel("Company").selectOption("b");
        row.locator(".bracket").getByText("and…").click();
        row.locator(".bracket .way").last().selectOption("an enemy is seen");
        row.getByLabel("Any kind").selectOption("infantry");
        row.getByLabel("Area").click();
        page.locator(".map").scrollIntoViewIfNeeded();
        new FormFiller(page, false).point(new Hex(7, 7));
        row.getByLabel("For how long").last().selectOption("2");
        row.getByLabel("What to do").selectOption("artillery on the enemy");
        // The task's ground to cover, and the two areas in which fire on the enemy may fall.
        assertThat(page.locator("#overlay [stroke-dasharray='0.1 5']")).hasCount(3);
        Chromium.photograph(page, "orders-with-brackets");
        button("Send orders").click();

        assertThat(page.getByText("Your orders for turn 0 are in.")).isVisible();
        page.waitForCondition(() -> sent().contains("call-1"));
        Assertions.assertThat(sent())
                .isEqualTo(plan.replace(
                        "end\n",
                        "  if (b under-fire and enemy infantry in 0707) for 2 then artillery call-1 enemy he\nend\n"));
    }

    @Test
    void theFormWorksFromTheKeyboardAndFitsAPhone() {
        sitDown(chromium.phone(SERVER));

        button("+ Opsheet").press("Enter");
        assertThat(field("Units")).isFocused();
        for (String key : List.of("ArrowDown", "ArrowRight", "Enter", "Escape", "Tab")) {
            page.keyboard().press(key);
        }
        page.keyboard().type("Vilage\n");

        assertThat(field("Units")).hasValue("b");
        assertThat(row("Zone")).containsText("Did you mean \"Village\"?");
        Assertions.assertThat(sent()).as("Enter only checks").isEmpty();
        Chromium.photograph(page, "orders-on-a-phone");
        button("Send orders").click();
        page.getByText("mend it and send again").waitFor();

        game.start();
        page.navigate(game.path("/seats/first"));
        Chromium.photograph(page, "report-on-a-phone");
        page.locator(".faults a").first().click();
        assertThat(page.locator(":target")).isInViewport();
        Chromium.photograph(page, "rules-on-a-phone");
    }

    @Test
    void aLongPlanOpensFoldedAndLosesNothingByIt() {
        sitDown(chromium.desktop(SERVER));
        String plan = """
                opsheet north move
                  units a
                  zone 0101-1510
                  objective 0403
                  failure 0208
                end
                opsheet south move
                  units b
                  zone 0101-1510
                  objective 0408
                  failure 0208
                end
                """;
        game.order("first", plan);
        page.reload();
        Locator folded = page.locator(".clauses:not([open]) > summary");

        assertThat(folded).hasCount(2);
        folded.first().click();
        button("+ Condition").click();
        assertThat(page.locator(".way").first()).isFocused();
        assertThat(folded).containsText("Objective: 0408");
        button("Send orders").click();

        page.waitForCondition(() -> SERVER.bean(CommanderService.class)
                        .orders(game.access("first"), 0)
                        .version()
                == 3);
        Assertions.assertThat(sent()).isEqualToIgnoringWhitespace(plan);
    }

    @Test
    @Tag("long")
    void aHalfWrittenPlanComesBackAndASecondTabMustAskToReplaceIt() {
        sitDown(chromium.desktop(SERVER));
        Page first = page;
        Page second = page.context().newPage();
        second.navigate(page.url());

        button("+ Opsheet").click();
        field("Zone").fill("0101-0909");
        assertThat(page.locator("#draft-status")).hasText("Draft saved, not sent");
        page.reload();
        assertThat(field("Zone")).hasValue("0101-0909");
        assertThat(field("Units")).hasValue("");
        Assertions.assertThat(sent()).isEmpty();
        Chromium.photograph(page, "orders-draft-resumed");

        page = second;
        button("+ Opsheet").click();
        field("Zone").fill("0202-0505");
        assertThat(page.locator("#overtaken")).isVisible();
        Chromium.photograph(page, "orders-draft-overtaken");
        first.reload();
        assertThat(first.locator("[data-kind=area]")).hasValue("0101-0909");

        button("Keep this one instead").click();
        assertThat(page.locator("#draft-status")).hasText("Draft saved, not sent");
        first.reload();
        assertThat(first.locator("[data-kind=area]")).hasValue("0202-0505");
    }

    @Test
    void countersArePickedAndAZoneIsDraggedOutByMouseOrFinger() {
        sitDown(chromium.desktop(SERVER));
        button("+ Opsheet").click();
        field("Units").click();
        Locator counter = page.locator("#overlay [data-units]").last();
        String units = counter.getAttribute("data-units");

        counter.click();
        assertThat(field("Units")).hasValue(units);
        counter.click();
        assertThat(field("Units")).hasValue("");
        counter.click();

        point("Zone");
        new FormFiller(page, false).drag(new Hex(2, 2), new Hex(9, 8));
        assertThat(field("Zone")).hasValue("0202-0908");
        new FormFiller(page, true).drag(new Hex(8, 9), new Hex(1, 3));
        assertThat(field("Zone")).hasValue("0809-0103");
        assertThat(page.locator("#overlay [stroke-dasharray='9 7']")).hasCount(1);
        Chromium.photograph(page, "orders-zone-dragged");

        button("Drag moves the map").click();
        new FormFiller(page, false).drag(new Hex(6, 6), new Hex(4, 4));
        assertThat(field("Zone")).hasValue("0809-0103");
    }

    @Test
    void askingWhatCanBeSeenShadesTheMapAndFillsInNothing() {
        sitDown(chromium.desktop(SERVER));
        button("+ Opsheet").click();
        button("What can be seen").click();

        point("Route", new Hex(7, 7));

        assertThat(page.locator(".chart .caption")).containsText("From 0707");
        assertThat(page.locator(".sight svg")).isVisible();
        assertThat(field("Route")).hasValue("");
        Chromium.photograph(page, "orders-what-can-be-seen");

        Locator question = page.getByLabel("Hex or unit to ask about");
        Map.of("0506", "From 0506", "a1", "Moves up to", "nobody", "That is no hex")
                .forEach((typed, answer) -> {
                    question.fill(typed);
                    question.press("Enter");
                    assertThat(page.locator(".chart .caption")).containsText(answer);
                });

        button("What can be seen").click();
        point("Route", new Hex(7, 7));
        assertThat(page.locator(".sight svg")).hasCount(0);
        assertThat(field("Route")).hasValue("0707");
    }

    private void sitDown(Page window) {
        page = window;
        String player = game.invite("first");
        game.brief().order("first", "");
        page.navigate(SERVER.mailTo(player).get(0).signInPath());
        button("Take my seat").click();
        page.getByText("Change your orders").click();
        page.locator(".map.leaflet-container").waitFor();
    }

    /** Clicks hexes where the drawing has them. */
    private void point(String row, Hex... hexes) {
        field(row).click();
        page.locator(".map").scrollIntoViewIfNeeded();
        Arrays.stream(hexes).forEach(new FormFiller(page, false)::point);
    }

    private Locator button(String name) {
        return Chromium.named(page, AriaRole.BUTTON, name);
    }

    private Locator row(String title) {
        return Chromium.named(page, AriaRole.GROUP, title);
    }

    private Locator field(String row) {
        return row(row).locator("[data-kind]").first();
    }

    private String sent() {
        return SERVER.bean(CommanderService.class)
                .orders(game.access("first"), 0)
                .text();
    }
}
