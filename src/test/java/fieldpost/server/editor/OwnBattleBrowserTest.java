package fieldpost.server.editor;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import fieldpost.files.ground.SketchedGround;
import fieldpost.files.ground.source.SheetPlacement;
import fieldpost.testing.Chromium;
import fieldpost.testing.TestServer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A referee goes from a blank map, or from real ground, to the reports of turn 1, and writes no YAML. */
@Tag("long")
class OwnBattleBrowserTest {
    private static final String FORCES = """
            Forces at Mühlbach

            Side;Formation;Id;Type;Hex;Name
            Blue;1st Battalion;k1;Rifle platoon;407;Vorhut Müller
            Red;1st Battalion;g1;Rifle platoon;1007;Mill guard
            """;

    @RegisterExtension
    private final Chromium chromium = new Chromium();

    private final TestServer server = TestServer.shared();
    private final String blue = TestServer.address("blue");
    private final String red = TestServer.address("red");
    private Page page;

    @Test
    void aScenarioIsBuiltFromNothingAndPlayed() {
        signIn();
        page.navigate("/scenarios");
        press("Start blank");
        drawTheMap();
        importTheForces();
        addACompanyAndABriefing();
        describeTheBattle();

        press("Start a game");
        press("Use these rules");
        page.getByLabel("Invite to Blue").fill(blue);
        page.getByLabel("Invite to Red").fill(red);
        press("Send the briefings");
        press("Start the battle");
        press("Resolve turn 1");
        press("Publish turn 1");
        assertThat(page.locator(".next")).containsText("Turn 2 is open");

        assertThat(server.mailTo(blue)).anyMatch(mail -> mail.plain().contains("Seize the mill before noon."));
        assertThat(server.lastMailTo(blue).subject()).contains("Mühlbach", "Report of turn 1");
        assertThat(server.lastMailTo(blue).plain()).contains("Vorhut Müller", "0507", "a2", "0309");
        assertThat(server.lastMailTo(red).plain()).contains("Mill guard", "1007");
        assertThat(server.mailTo(red)).noneMatch(mail -> mail.plain().matches("(?s).*(Seize|Vorhut).*"));
    }

    @Test
    void realGroundGetsForcesAndARuleAndIsWeighedAndPlayedSolo() {
        signIn();
        page.navigate("/scenarios");
        press("Start blank");
        cutTheSheet();
        placeTheForces();
        follow("Battle");
        field("Turns").fill("3");
        press("Add to the objectives");
        assertThat(page.locator("#victory select").first()).hasValue("Mühlbach");
        writeAHouseRule();

        follow("Balance");
        page.getByLabel("Games").fill("2");
        press("Play the games");
        assertThat(page.locator("#results")).containsText("Mühlbach");
        assertThat(page.locator("#results")).containsText("the computer");

        follow("Play it solo");
        press("Play as Blue");
        follow("Write your orders");
        press("Suggest a plan");
        assertThat(page.locator("#draft-status")).hasText("Draft saved, not sent");
        press("Send orders and play");
        assertThat(page.locator("article")).containsText("Opening report");
        press("No change this turn");
        assertThat(page.locator("article")).containsText("Report of turn 1");
        page.navigate(page.url().replaceFirst("/seats/.*", "/rules"));
        assertThat(page.locator("main")).containsText("Long shots");
    }

    private void cutTheSheet() {
        byte[] data = SketchedGround.village(new SheetPlacement(49.5, 4.5, 12, 10, 114.3))
                .xml();
        byte[] tile = SketchedGround.tile(1201, (column, row) -> 200 + 4 * Math.min(20, Math.abs(column - 600)));
        follow("Real ground");
        page.getByLabel("Map data").setInputFiles(new FilePayload("valley.osm", "text/xml", data));
        page.getByLabel("Elevation tiles")
                .setInputFiles(new FilePayload("N49E004.hgt", "application/octet-stream", tile));
        press("Read the files");
        page.getByLabel("Columns").fill("12");
        page.getByLabel("Rows").fill("10");
        press("Preview");
        assertThat(page.locator("#preview h2")).hasText("12 × 10 hexes");
        page.waitForLoadState();
        clickHex("1205");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("does not cover the east");
        page.waitForLoadState();
        page.locator("#locator").click();
        assertThat(page.locator("#preview")).isVisible();
        Chromium.photograph(page, "editor-real-ground");
        press("Use this sheet");
        assertThat(page.getByLabel("New name for Mühlbach")).isAttached();
    }

    private void placeTheForces() {
        follow("Forces");
        for (String hex : List.of("0205", "0905")) {
            page.waitForLoadState();
            page.getByLabel("How many").fill("1");
            press("Add units");
            assertThat(page.locator("#prompt")).containsText("a1");
            clickHex(hex);
            assertThat(page.locator("#roster")).containsText("a1 " + hex);
            page.locator("#seats .side-1 a:not(.side)").click();
            assertThat(page.locator("#unit")).hasCount(0);
        }
        press("Add a variant");
        page.locator(".variant:nth-of-type(2) form button").click();
        page.locator("#variants .on-map").click();
        clickHex("0906");
        assertThat(page.locator("#history")).containsText("Saved");
        assertThat(field("a: starts in hex")).hasValue("0906");
        Chromium.picture(page, "editor-variants", true);
    }

    private void writeAHouseRule() {
        follow("Own rules");
        page.locator("#rule").waitFor();
        page.waitForLoadState();
        page.getByLabel("Title").fill("Long shots");
        page.getByLabel("Area fire", new Page.GetByLabelOptions().setExact(true))
                .check();
        page.locator("#further").selectOption("actor-kind");
        page.getByLabel("infantry").check();
        page.locator("#further").selectOption("range-over");
        field("the range is over …").fill("2");
        page.locator("[name=modifier]").fill("-1");
        assertThat(page.locator("#reading"))
                .containsText("when the firer is of the kind infantry and the range is over 2");
        Chromium.photograph(page, "editor-own-rules");
        press("Save the rule");
        assertThat(page.locator("#own-rules")).containsText("Long shots");
    }

    private void signIn() {
        String address = server.appointReferee();
        page = chromium.desktop(server);
        page.navigate("/");
        page.getByLabel("Your e-mail address").fill(address);
        press("Send me a link");
        assertThat(page.locator("h1")).hasText("Look in your mail");
        page.navigate(server.lastMailTo(address).signInPath());
        press("Sign in");
        page.waitForLoadState();
    }

    private void drawTheMap() {
        choose("7");
        clickHex("0704");
        assertThat(undo()).hasAttribute("title", Pattern.compile("woods"));
        choose("Village");
        clickHex("1007");
        assertThat(undo()).hasAttribute("title", Pattern.compile("village"));
        choose("Place");
        page.getByLabel("Name of the place").fill("Old Mill");
        clickHex("1007");
        assertThat(page.getByLabel("New name for Old Mill")).isVisible();
    }

    private void importTheForces() {
        follow("Spreadsheets");
        page.locator("[type=file]")
                .setInputFiles(
                        new FilePayload("forces.csv", "text/csv", FORCES.getBytes(Charset.forName("windows-1252"))));
        press("Preview");
        press("Apply these changes");
        assertThat(page.locator("#readiness")).containsText("Playable");
    }

    private void addACompanyAndABriefing() {
        follow("Forces");
        page.getByLabel("How many").fill("2");
        press("Add units");
        assertThat(page.locator("#prompt")).containsText("a1");
        clickHex("0308");
        clickHex("0309");
        assertThat(page.locator("#roster")).containsText("a2 0309");

        field("Steps").fill("some");
        field("Arrives").click();
        assertThat(page.locator("#unit")).containsText("must be a whole number");
        field("Name of company a").fill("Able");
        page.keyboard().press("Enter");
        assertThat(page.locator("#history")).containsText("Not saved");
        assertThat(field("Name of company a")).isFocused();
        assertThat(field("Steps")).hasValue("some");

        clickHex("0308");
        assertThat(page.locator("#prompt")).containsText("a1");
        clickHex("0407");
        assertThat(page.locator("#prompt")).containsText("Vorhut Müller");
        clickHex("0507");
        assertThat(page.locator("#roster")).containsText("k1 0507");
        Chromium.photograph(page, "editor-forces");

        follow("Blue");
        field("Briefing").fill("Seize the mill before noon.");
    }

    /** Each click ends the typing before it, and must wait for that to be saved. */
    private void describeTheBattle() {
        follow("Battle");
        field("Title").fill("Mühlbach");
        press("Add to the objectives");
        assertThat(page.locator("#victory select")).hasValue("Old Mill");
        assertThat(page.locator("h1")).hasText("Mühlbach");
        field("Points").fill("5");
    }

    private Locator field(String name) {
        return page.getByRole(
                AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    private Locator undo() {
        return page.locator("#history button").first();
    }

    private void clickHex(String label) {
        page.locator(".map").scrollIntoViewIfNeeded();
        List<?> spot = (List<?>) page.evaluate("""
                async (label) => {
                  const { map, centreOf } = await import("/js/map.js");
                  const { x, y } = map.latLngToContainerPoint(centreOf(label));
                  return [Math.round(x), Math.round(y)];
                }""", label);
        page.locator(".map")
                .click(new Locator.ClickOptions().setPosition((Integer) spot.get(0), (Integer) spot.get(1)));
    }

    private void choose(String label) {
        page.waitForLoadState();
        page.locator(".toolbox")
                .getByText(label, new Locator.GetByTextOptions().setExact(true))
                .first()
                .click();
    }

    private void press(String button) {
        click(AriaRole.BUTTON, button);
    }

    private void follow(String link) {
        click(AriaRole.LINK, link);
    }

    private void click(AriaRole role, String name) {
        Locator target = page.getByRole(
                        role, new Page.GetByRoleOptions().setName(name).setExact(true))
                .first();
        target.waitFor();
        // A page's scripts come after its text, and a button may need them.
        page.waitForLoadState();
        target.click();
    }
}
