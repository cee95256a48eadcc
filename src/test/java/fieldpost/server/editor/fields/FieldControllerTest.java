package fieldpost.server.editor.fields;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.files.TextFile;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FieldControllerTest {
    private static final String BLUE = "sides/0/formations/0";
    private static final String BLANK = TextFile.bundled("blank-scenario.yaml").orElseThrow();

    private final Person referee = TestServer.shared().newReferee();
    private String editor;
    private WebPage page;

    @Test
    void aCompanyIsAddedInOneStepAndEachHexPicksTheNextUnit() {
        open(BLANK, "forces");
        edit("add-units", BLUE, "count", "2", "type", "rifle-platoon", "company", "+");
        assertThat(page.select("#readiness a").text()).startsWith("Blue › 1st Battalion › a1: ");
        assertThat(edit("set", BLUE + "/units/0/hex", "value", "0203", "clicked", "map")
                        .select("#unit h2")
                        .text())
                .isEqualTo("Unit a2");
        set(BLUE + "/units/1/hex", "0204");
        set(BLUE + "/companies/a", "Able");
        assertThat(page.select("#overlay [data-units]").eachAttr("data-units")).containsExactly("a1", "a2");

        page = referee.open(page.select("#readiness a").attr("href"));
        edit("add-units", "sides/1/formations/0", "count", "1", "type", "heavy-tank", "company", "");
        set("sides/1/formations/0/units/0/hex", "1510");
        assertThat(file()).contains("{id: a2, type: rifle-platoon, company: a, hex: 0204}", "{a: Able}", "id: ht1");
        assertThat(referee.open(editor + "/forces?hex=0204").select("#unit h2").text())
                .isEqualTo("Unit a2");
        assertThat(page.press("Start a game").path()).endsWith("/house-rules");
    }

    @Test
    void aVariantHasAFieldForEachChange() {
        String second = BLUE + "/variants/1";
        open(BLANK, "forces");
        edit("add-units", BLUE, "count", "2", "type", "mortar", "company", "+");
        set(BLUE + "/units/0/hex", "0203");
        edit("add-variant", "");
        edit("add-to-variant", second, "unit", "a", "change", "hexes");
        assertThat(file()).contains("{name: As written}", "hexes: {a: 0203}");

        edit("add-to-variant", second, "unit", "a2", "change", "arrives");
        set(second + "/arrives/a2", "4");
        assertThat(set(second + "/hexes/a", "9999").text()).contains("off the map");
        set(second + "/hexes/a", "");
        assertThat(file()).contains("arrives: {a2: 4}").doesNotContain("hexes");

        edit("remove", second);
        edit("remove", BLUE + "/variants/0");
        assertThat(file()).doesNotContain("variants");
    }

    @Test
    void aKindIsAddedAndTheMapKeepsItsGroundThroughEveryChange() {
        open("map: {terrain: [.w, s.]}\nterrain-kinds: {swamp: {sign: s}}\n", "kinds");
        edit("add-kind", "", "name", "Salt marsh", "of", "terrain-kinds");
        set("terrain-kinds/salt-marsh/tracked", "road");
        set("terrain-kinds/salt-marsh/colour", "#9cc7b8");
        assertThat(set("terrain-kinds/woods/sign", "a").text()).contains("both have the sign");
        set("terrain-kinds/woods/sign", "t");
        assertThat(edit("remove", "terrain-kinds/swamp").text()).contains("The map has swamp on it");

        assertThat(file())
                .contains("salt-marsh: {sign: a, foot: 1, tracked: road, colour: \"#9cc7b8\"}", ". t\n", "s .\n");
    }

    @Test
    void visibilityIsRowsOfTurnsAndHexes() {
        open(BLANK, "battle");
        edit("add", "visibility");
        set("visibility/0/number", "3");
        edit("add", "visibility");
        set("visibility/1/from", "5");

        assertThat(file()).containsIgnoringWhitespaces("visibility: 1: 3 5: any");
    }

    @Test
    void unitsInASetUpAreaNeedNoHex() {
        open(BLANK.replace("map:", "map:\n  places: {Long Wood: [0505]}"), "forces");
        edit("add-units", BLUE, "count", "2", "type", "mortar", "company", "+");
        assertThat(set(BLUE + "/deploy", "Nowhere").text()).contains("cannot be read", "Nowhere");
        assertThat(page.select(".unplaced")).hasSize(2);
        assertThat(set(BLUE + "/deploy", "0101-0304 Long Wood").select(".unplaced"))
                .isEmpty();
        assertThat(page.select("#readiness a").text()).startsWith("Red: ");
    }

    @Test
    void aSidesMinefieldsArePickedOnTheMapAndDrawnThere() {
        open(BLANK, "forces?pick=sides/1");
        assertThat(page.select("[data-at='sides/1/minefields'] .on-map")).hasSize(1);
        assertThat(set("sides/1/minefields", "0503-0506").select("#overlay").html())
                .as("the dots of a field")
                .contains("a3.4 3.4");
        set("sides/1/mines", "4");

        assertThat(file()).contains("minefields: 0503-0506", "mines: 4");
    }

    @Test
    void aCompanyTakesItsNameAlongAndLeavesNoneBehind() {
        open(BLANK, "forces");
        edit("add-formation", "sides/0");
        page = page.follow("1st Battalion");
        edit("add-units", BLUE, "count", "2", "type", "mortar", "company", "+");
        set(BLUE + "/companies/a", "Able");
        edit("copy-unit", BLUE + "/units/0");
        set(BLUE + "/units/2/arrives", "4");
        edit("share-with-company", BLUE + "/units/2", "whole", "company", "key", "arrives");
        edit("move-units", BLUE + "/units/0", "whole", "company", "to", "sides/0/formations/1");

        assertThat(page.select("#roster .chip").eachText())
                .containsExactly("a1 no hex turn 4", "a2 no hex turn 4", "a3 no hex turn 4");
        assertThat(file()).containsOnlyOnce("Able").containsSubsequence("Formation 2", "Able");
        edit("remove-units", "sides/0/formations/1/units/2", "whole", "company");
        assertThat(file()).doesNotContain("Able", "mortar", "companies");
    }

    @Test
    void aNewIdFollowsIntoTheStockPlansOfItsOwnSideAlone() {
        open("""
                format: 1
                map: {terrain: ". . . . . .", numbering: {letters: columns}}
                sides:
                  - id: blue
                    formations:
                      - id: first
                        units: [{id: a1, type: mortar, hex: A1}, {id: a2, name: a1 reserve, type: mortar, hex: B1}]
                  - {id: red, formations: [{id: second, units: [{id: a1, type: mortar, hex: F1}]}]}
                orders: |
                  seat blue
                  priority air first
                  seat first
                  opsheet first attack
                    units A1, a1 reserve # a1 leads
                    objective a1
                    if a1 reaches a1 then declare-failure
                  end
                  seat second
                  opsheet hold attack
                    units a1
                  end
                """, "forces?pick=" + BLUE + "/units/0");
        assertThat(set(BLUE + "/units/0/id", "a2").text()).contains("a2 is taken");
        set(BLUE + "/units/0/id", "able 1");
        set(BLUE + "/id", "guards");

        assertThat(file().lines().map(String::strip))
                .endsWith(
                        "seat blue",
                        "priority air guards",
                        "seat guards",
                        "opsheet first attack",
                        "units \"able 1\", a1 reserve # a1 leads",
                        "objective a1",
                        "if \"able 1\" reaches a1 then declare-failure",
                        "end",
                        "seat second",
                        "opsheet hold attack",
                        "units a1",
                        "end");
    }

    @Test
    void aBatteryKeepsItsOrdersUnderANewId() {
        open(
                ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS)
                        .orElseThrow()
                        .replace("artillery prep 1205 he 2 from 1 for 6", "dedicate battery-1 first"),
                "forces?pick=sides/0");

        set("sides/0/batteries/0/id", "thunder");

        assertThat(file()).contains("dedicate thunder first").doesNotContain("battery-1");
    }

    @Test
    void aBadValueOrAStalePageChangesNothingAndIsToldWhy() {
        open(Patrols.scenario(), "forces?pick=" + BLUE + "/units/0");
        WebPage stale = page;
        assertThat(page.select("#unit label").eachText()).containsExactly("Id", "Hex");
        assertThat(set(BLUE + "/units/0/hex", "9999").text()).contains("9999", "off the map");
        assertThat(set(BLUE + "/units/0/id", " ").text()).contains("cannot be left empty");
        assertThat(set("map/terrain", ".").status()).isEqualTo(400);
        assertThat(file()).isEqualTo(Patrols.scenario());

        set(BLUE + "/name", "<b>Guard</b>");
        assertThat(page.select("#seats").text()).contains("<b>Guard</b>");
        page = stale;
        assertThat(edit("remove-units", BLUE + "/units/0").text()).contains("changed in another window");
        assertThat(file()).contains("w1");
    }

    @Test
    void theTinySystemHasItsOwnUnitsRulesAndOrders() {
        open(Patrols.scenario(), "forces");
        edit("add-units", BLUE, "count", "1");
        set(BLUE + "/units/1/hex", "0202");
        assertThat(referee.open(editor + "/types").text()).contains("no unit types or tables");

        page = referee.open(editor + "/battle");
        set("rules/lanterns", "off");
        set("night", "21.00 - 5:00");
        set("orders", "seat watch\nturn 1\nstroll u1 to 0303");
        assertThat(page.select("#findings").text()).contains("Line 3", "stroll");
        assertThat(file()).contains("{id: u1, hex: 0202}", "lanterns: off", "night: [\"21:00\", \"05:00\"]");
        edit("choose-preset", "", "preset", "essentials");
        assertThat(page.select("#house-rules [checked]")).isEmpty();
        assertThat(page.select("#readiness").text()).startsWith("Playable");
    }

    @Test
    void sortiesAndBatteriesAreRows() {
        open(BLANK.replace("name: Blue", "name: Blue\n    sorties: [2]"), "forces?pick=sides/0");
        set("sides/0/sorties/1/from", "6");
        assertThat(set("sides/0/sorties/1/from", "1").text()).contains("Another row");
        edit("add", "sides/0/batteries");
        edit("add", "sides/0/batteries");
        edit("remove", "sides/0/batteries/0");
        set("sides/0/batteries/0/he", "8");

        assertThat(file())
                .contains("sorties: {1: 2, 6: 0}", "{id: battery-2, he: 8}")
                .doesNotContain("battery-1");
    }

    @Test
    void theFileHoldsOnlyWhatDiffersFromTheDefaults() {
        open(BLANK, "types?pick=unit-types/mortar");
        set("unit-types/mortar/range", "20");
        set("tables/point-fire/range", "0 2\n3, -1");
        assertThat(page.select(".editor-field.differs").eachAttr("data-at"))
                .containsExactly("unit-types/mortar/range", "tables/point-fire/range");
        edit("add-type", "", "name", "Big Mortar", "from", "mortar");
        assertThat(file())
                .contains(
                        "mortar: {range: 20}",
                        "big-mortar: {kind: mortar, steps: 2, mp: 5, firepower: 3, range: 20",
                        "[3, -1]");

        set("unit-types/big-mortar/steps", "99");
        assertThat(page.select("[data-at=unit-types/big-mortar/steps] .objection")
                        .text())
                .contains("from 1 to 30");
        edit("remove", "unit-types/big-mortar");
        edit("remove", "tables/point-fire");
        set("unit-types/mortar/range", "16");
        assertThat(file()).doesNotContain("unit-types", "tables");
    }

    @Test
    void aFileOfAnyShapeCanBeOpened() {
        for (String text : List.of(
                "title: x",
                "{sides: [x, {formations: {a: b}}], rules: [1], system: [], orders: {}, unit-types: [x], map: 1}",
                BLANK.replace("name: 1st Battalion", "companies: 3, units: [[], {hex: [], type: {}}]"))) {
            open(text, "forces");
            for (String tab :
                    List.of("forces", "forces?pick=" + BLUE + "/units/0", "forces?pick=sides/1", "types", "battle")) {
                assertThat(referee.open(editor + "/" + tab).text()).as(tab).contains("Not playable yet");
            }
        }
    }

    private void open(String text, String tab) {
        referee.open("/scenarios")
                .attach("file", text.getBytes(StandardCharsets.UTF_8))
                .press("Open it");
        editor = referee.open("/scenarios").select("td a").attr("href").replace("/map", "");
        page = referee.open(editor + "/" + tab);
    }

    private WebPage set(String at, String value) {
        return edit("set", at, "value", value);
    }

    /** As the page's script does. A refusal leaves the page as it is. */
    private WebPage edit(String verb, String at, String... more) {
        var saving = page.select("#saving");
        Map<String, String> fields = new HashMap<>(
                Map.of("do", verb, "at", at, "stamp", saving.attr("data-stamp"), "pick", saving.attr("data-pick")));
        for (int i = 0; i < more.length; i += 2) {
            fields.put(more[i], more[i + 1]);
        }
        WebPage answer = referee.post(page.path(), fields);
        page = answer.status() == 200 ? answer : page;
        return answer;
    }

    private String file() {
        return referee.open(editor + "/download").source();
    }
}
