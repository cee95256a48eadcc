package fieldpost.server.game.orders;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import fieldpost.Fieldpost;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.wording.Words;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.command.CommanderService;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commanders' paths through a real battle, by mouse at a desk and by touch on a phone. */
class StonneBrowserTest {
    private static final TestServer SERVER = TestServer.shared();

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private final TestGame game = TestGame.of(
            SERVER, ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow());
    private Page page;
    private FormFiller hand;
    private String device;

    @Test
    void aNewcomerIsLedThroughHisFirstAttackOnAPhone() {
        leadThroughAFirstAttack(true);
    }

    @Test
    @Tag("long")
    void aNewcomerIsLedThroughHisFirstAttackAtADesk() {
        leadThroughAFirstAttack(false);
    }

    private void leadThroughAFirstAttack(boolean phone) {
        String player = game.invite("first");
        game.brief().order("german", "attach pz pi mc pak1 pak2 pak3 pak4 to first\nsector first 1708-3429");
        sitDown(player, "first", phone);
        glance("newcomer-arrives");

        hand.press("+ Opsheet");
        assertThat(page.locator(".tray")).containsText("Step 1 of 6");
        hand.press("a · 1st Company");
        hand.press("b · 2nd Company");
        glance("newcomer-units");
        hand.press("Next: Zone");
        glance("newcomer-zone");
        hand.drag(new Hex(22, 11), new Hex(32, 24));
        hand.press("Next: Route");
        hand.point(new Hex(27, 19));
        hand.press("Next: Objective");
        hand.point(new Hex(26, 22));
        hand.press("Next: On failure");
        hand.point(new Hex(26, 14));
        hand.press("Next: Assembly area");
        hand.point(new Hex(27, 16));
        assertThat(page.locator("#draft-status")).hasText("Draft saved, not sent");
        glance("newcomer-drawn");
        hand.press("Send orders");

        assertThat(page.getByText("Your orders for turn 0 are in.")).isVisible();
        Assertions.assertThat(checked("first").findings()).noneMatch(Finding::isError);
        Assertions.assertThat(sent("first")).contains("""
                opsheet first-t0a attack
                  units a b
                  zone 2211-3224
                  route 2719
                  objective 2622
                  failure 2614
                  preliminary 2716
                end
                """);
        Assertions.assertThat(hand.actions()).isEqualTo(14);
    }

    @Test
    @Tag("long")
    void conditionsAreReadIntoMenusAndWrittenFromThem() {
        String player = game.invite("second");
        game.brief().order("second", """
                opsheet retake attack
                  standby
                  units e f g h
                  zone 3510-5026
                  objective Ferme de la Côte
                  failure La Besace
                  if opsheet dig-in failed and turn 12 or opsheet take-stonne failed then start retake
                  if losses over 22% then declare-failure
                end
                """);
        sitDown(player, "second", false);

        assertThat(page.locator("[data-sentence]:visible")).hasCount(0);
        Locator row = page.locator(".row:has([data-sentence])").first();
        assertThat(row.locator(".way option:checked"))
                .hasText(new String[] {"the opsheet", "it is at least turn", "the opsheet", "start a standby opsheet"});

        row.getByLabel("Remove this part").last().click();
        row.getByText("or…").click();
        row.getByLabel("When").last().selectOption("no enemy is seen");
        row.getByLabel("Area").click();
        hand.drag(new Hex(34, 14), new Hex(37, 17));
        assertThat(row.locator("[data-kind=condition]"))
                .hasValue("opsheet dig-in failed and turn 12 or not enemy in 3414-3717");
        Chromium.photograph(page, "conditions");
        row.scrollIntoViewIfNeeded();
        glance("conditions");

        row.getByText("Type the action").click();
        row.locator("[data-kind=action]").fill("whistle");
        assertThat(row.getByLabel("What to do")).hasCount(0);
        row.locator("[data-kind=action]").fill("e artillery late Point 241 smoke for 2");
        assertThat(row.getByLabel("Who")).hasValue("e");
        assertThat(row.getByLabel("Target")).hasValue("Point 241");
        row.getByLabel("Batteries").fill("2");
        hand.button("Send orders").click();
        page.getByText("Your orders for turn 0 are in.").waitFor();
        Assertions.assertThat(sent("second"))
                .contains("turn 12 or not enemy in 3414-3717 then e artillery late Point 241 smoke 2 for 2\n")
                .contains("if losses over 22% then declare-failure");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("long")
    void theOverallCommanderSharesOutGroundGunsAndAircraft(boolean phone) {
        sitDown(game.invite("german"), "german", phone);
        Locator ranking = page.locator(".ranking").first();
        ranking.locator("[data-id=vanguard] [data-move='-1']").click();
        page.keyboard().press("Enter");
        glance("overall-priorities");

        hand.button("+ Sorties for interdiction").click();
        page.locator("[data-kind=number]").fill("1");
        hand.button("+ Dedicated battery").click();
        hand.press("7-battery");
        page.locator(".picks [data-words=second]").click();
        hand.button("+ Attachment").click();
        hand.button("fo3").evaluate("chip => chip.parentNode.scrollBy(0, chip.offsetTop - chip.parentNode.offsetTop)");
        hand.press("fo3");
        glance("overall-attachment");
        hand.press("Next: To");
        page.locator(".picks [data-words=first]").click();
        hand.button("+ Sector").click();
        page.locator(".picks [data-words=first]").click();
        glance("overall-sector");
        hand.drag(new Hex(24, 13), new Hex(30, 19));
        hand.button("+ Interdiction").click();
        page.locator("[data-kind=number]").nth(1).fill("1");
        page.locator("[data-kind=area]").last().click();
        hand.drag(new Hex(25, 17), new Hex(29, 20));
        assertThat(page.locator("#draft-status")).hasText("Draft saved, not sent");
        glance("overall-interdiction");
        Chromium.photograph(page, "overall" + device);
        hand.press("Send orders");

        page.getByText("Your orders for turn 0 are in.").waitFor();
        Assertions.assertThat(sent("german").lines())
                .contains(
                        "priority artillery vanguard first second",
                        "priority interdiction 1",
                        "dedicate 7-battery second",
                        "attach fo3 to first",
                        "sector first 2413-3019",
                        "interdict 1 2517-2920");
        Assertions.assertThat(checked("german").marks())
                .extracting(MapMark::kind)
                .contains(MapMark.Kind.SECTOR);
        Assertions.assertThat(checked("german").marks())
                .extracting(MapMark::label)
                .map(Words::toString)
                .contains("interdiction");
    }

    @Test
    @Tag("long")
    void pastTurnsAreReplayedAsTheyWereReportedAndPrintedWithTheirMap() {
        String player = game.invite("first");
        game.brief()
                .start()
                .resolve()
                .publish()
                .resolve()
                .publish()
                .resolve()
                .publish()
                .resolve();
        sitDown(player, "first", false);
        page.navigate(game.path("/seats/first/turns/2"));
        String reported = page.locator("#overlay").innerHTML();
        print("report");

        page.navigate(game.path("/seats/first"));
        page.getByText("Replay the turns").click();
        Assertions.assertThat(page.locator("#overlay").innerHTML()).isNotEqualTo(reported);
        page.getByText("Previous").click();
        assertThat(page.locator("#story > h2")).containsText("turn 2");
        Assertions.assertThat(page.locator("#overlay").innerHTML()).isEqualTo(reported);
        page.getByRole(AriaRole.SLIDER).press("End");
        assertThat(page.locator("#story > h2")).containsText("turn 3");
        assertThat(page.locator("[rel=next]")).isDisabled();
        Chromium.photograph(page, "replay");
        glance("replay");
        Assertions.assertThat(page.request()
                        .get(game.path("/seats/first/replay?turn=4"))
                        .status())
                .as("a turn that is resolved but not published")
                .isEqualTo(404);

        game.publish().order("first", "artillery late 2625 smoke");
        page.navigate(game.path("/seats/first/opsheets"));
        assertThat(page.locator(".paper").first()).containsText("Artillery late 2625 smoke");
        assertThat(page.locator(".papers").last()).containsText("take-stonne attack");
        Chromium.photograph(page, "opsheets");
        print("opsheets");

        page.setViewportSize(390, 800);
        Chromium.photograph(page, "opsheets-phone");
        page.navigate(game.path("/seats/first/replay?turn=3"));
        Chromium.photograph(page, "replay-phone");
    }

    private void print(String name) {
        if (Chromium.TAKES_PICTURES) {
            page.pdf(new Page.PdfOptions().setFormat("A4").setPath(Path.of("target", "screenshots", name + ".pdf")));
        }
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator("svg.paper-only, .still img")).isVisible();
        assertThat(page.locator("button:visible, nav:visible, .map:visible")).hasCount(0);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(null));
    }

    private void sitDown(String player, String seat, boolean phone) {
        if (game.progress().phase() == GamePhase.PREPARING) {
            game.brief();
        }
        page = phone ? chromium.touchscreen(SERVER) : chromium.desktop(SERVER);
        hand = new FormFiller(page, phone);
        device = phone ? "-phone" : "-desktop";
        page.navigate(SERVER.mailTo(player).get(0).signInPath());
        hand.button("Take my seat").click();
        page.waitForURL("**/seats/**");
        page.navigate(game.path("/seats/" + seat + "/orders"));
        page.locator(".map.leaflet-container").waitFor();
    }

    /** Only what is on the screen, which a picture of the whole page would disturb. */
    private void glance(String name) {
        Chromium.picture(page, name + device, false);
    }

    private OrderPreview checked(String seat) {
        return SERVER.bean(CommanderService.class).check(game.access(seat), sent(seat));
    }

    private String sent(String seat) {
        return SERVER.bean(CommanderService.class).orders(game.access(seat), 0).text();
    }
}
