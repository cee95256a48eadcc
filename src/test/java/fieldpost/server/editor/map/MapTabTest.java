package fieldpost.server.editor.map;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.MapFeatures;
import fieldpost.engine.map.StockTerrain;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.files.yaml.YamlWriter;
import fieldpost.server.editor.EditorSession;
import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapTabTest {
    private static final String SMALL = """
            format: 1
            # Kept.
            map:
              terrain: |
                . . . . . .
                . . . . . .
                . . . . . .
                . . . . . .
            """;

    private static final Person REFEREE = TestServer.shared().newReferee();
    private static final RuleSystems SYSTEMS = TestServer.shared().bean(RuleSystems.class);

    @Test
    void aBrushPaintsAFillStopsAtTheEdgeOfItsKindAndEachIsOneUndo() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL);
        editor.page().fill("hexes", "0301 - 0304").press("Paint");
        editor.edit("/map/terrain", "terrain", "bare", "brush", "fill", "hexes", "0602");
        assertThat(editor.where(StockTerrain.WOODS)).isEqualTo("0301-0304");
        assertThat(editor.where(StockTerrain.BARE)).isEqualTo("0401-0604");

        editor.edit("/map/height", "height", "2", "hexes", "0101,0201");
        assertThat(editor.text()).contains("# Kept.", "2 2 0 0 0 0");
        assertThat(editor.page().press("Undo").press("Undo").press("Undo").status())
                .isEqualTo(200);
        assertThat(editor.text()).isEqualTo(SMALL);
    }

    @Test
    void hexsidesAreDrawnErasedAndCarriedThroughANewSizeAndNumbering() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL + "hexside-kinds: {bocage: {stands: 1}}\n");
        editor.edit("/map/hexsides", "side", "bocage", "hexes", "0202 0203, 0302 0303, 0602 0603");
        editor.edit("/map/hexsides", "side", "stream", "hexes", "0303 0302");
        assertThat(editor.refusal("/map/hexsides", "side", "wall", "hexes", "0101 0301"))
                .contains("not neighbours");
        assertThat(REFEREE.open(editor.path() + "/map/sight?hexes=0201,0204").text())
                .contains("blocked by the bocage between 0202 and 0203");

        editor.edit("/map/hexsides", "way", "erase", "hexes", "0302 0303");
        editor.edit("/map/size", "columns", "5", "rows", "4");
        editor.edit("/map/numbering", "letters", "columns");
        assertThat(editor.text()).containsIgnoringWhitespaces("hexsides: bocage: - [B2, B3] numbering");
    }

    @Test
    void badInputIsNamedAndKept() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL);
        WebPage page = editor.page().fill("hexes", "0101 0909").press("Paint");
        assertThat(page.text()).contains("“0909” is no hex of this map, which runs from 0101 to 0604");
        assertThat(page.select("[name=hexes]").val()).isEqualTo("0101 0909");
        assertThat(editor.refusal("/map/terrain", "terrain", "lava", "hexes", "0101"))
                .contains("woods");
        assertThat(editor.refusal("/map/height", "height", "1000", "hexes", "0101"))
                .contains("999");
        assertThat(editor.refusal("/map/road", "hexes", "0101")).contains("two hexes");
        assertThat(editor.refusal("/map/river", "hexes", " ")).contains("Type some hexes");
        assertThat(editor.refusal("/map/place", "name", "0202", "hexes", "0101"))
                .contains("is a hex");
        assertThat(editor.refusal("/map/size", "columns", "201", "rows", "4")).contains("200");
        assertThat(editor.refusal("/map/numbering", "separator", ",")).contains("separator");
        assertThat(EditorSession.of(REFEREE, SMALL.replaceFirst(" [.]", " ?"))
                        .page()
                        .follow("mend it")
                        .path())
                .endsWith("/file");
    }

    @Test
    void aStrokeFromBeforeARenumberingIsRefused() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL);
        WebPage stale = editor.page();
        editor.page().fill("order", "row-first").press("Renumber");
        assertThat(stale.fill("hexes", "0102").press("Paint").text()).contains("changed in another window");
        assertThat(editor.where(StockTerrain.WOODS)).isEmpty();
    }

    @Test
    void streamsPathsAndWorksAreDrawnAndKeptThroughRenumberingAndResizing() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL);
        assertThat(editor.refusal("/map/works", "kind", "ford", "hexes", "0302"))
                .contains("needs a river or water");
        editor.edit("/map/river", "kind", "stream", "hexes", "0301 0304");
        editor.edit("/map/road", "kind", "path", "hexes", "0401 0404");
        editor.edit("/map/works", "kind", "bridge", "hexes", "0201-0302");
        editor.edit("/map/works", "kind", "ford", "hexes", "0302 0304");
        editor.edit("/map/works", "kind", "wire", "hexes", "0501-0504");
        editor.edit("/map/works", "kind", "wire", "way", "erase", "hexes", "0501");
        assertThat(editor.text())
                .contains("rivers:", "[0301, 0304]", "bridges: [0301]", "fords: [0302, 0304]", "wire: [0502-0504]");

        editor.edit("/map/river", "kind", "stream", "way", "erase", "hexes", "0304");
        editor.edit("/map/size", "columns", "7", "rows", "5");
        editor.edit("/map/numbering", "separator", ".");
        MapFeatures features = editor.map().features();
        assertThat(features.fords()).containsExactly(new Hex(3, 2));
        assertThat(features.bridges()).containsExactly(new Hex(3, 1));
        assertThat(features.isAlongPath(new Hex(4, 3), new Hex(4, 4))).isTrue();
        assertThat(editor.text()).contains("05.02-05.04", "03.03");
    }

    @Test
    void roadsAreJoinedCutAndCarriedOverRivers() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL);
        editor.edit("/map/road", "hexes", "0301 0302");
        editor.edit("/map/road", "hexes", "0302 0303 0304");
        editor.edit("/map/road", "hexes", "0302 0304");
        editor.edit("/map/road", "hexes", "0102 0602");
        editor.edit("/map/river", "hexes", "0501 0504");
        assertThat(editor.text()).containsOnlyOnce("[0301, 0304]");
        assertThat(editor.map().roads()).hasSize(2);
        assertThat(editor.map().hasRoad(new Hex(5, 2))).isTrue();

        editor.edit("/map/road", "way", "erase", "hexes", "0301 0303");
        assertThat(editor.text()).contains("[0303, 0304]", "[0102, 0602]");
        editor.edit("/map/road", "way", "erase", "hexes", "0302");
        assertThat(editor.map().roads()).hasSize(3).noneMatch(road -> road.contains(new Hex(3, 2)));

        editor.edit("/map/terrain", "terrain", "woods", "hexes", "0501");
        editor.edit("/map/river", "way", "erase", "hexes", "0501 0502");
        assertThat(editor.where(StockTerrain.WATER)).isEqualTo("0503-0504");
        assertThat(editor.where(StockTerrain.WOODS)).isEqualTo("0501");
    }

    @Test
    void aPlaceIsReshapedAndItsNewNameReachesObjectivesAndOrders() {
        EditorSession editor = EditorSession.of(REFEREE, bundled("crossroads"));
        editor.edit("/map/place", "name", "Mill <b>", "hexes", "0101-0102");
        editor.edit("/map/place", "name", "mill <b>", "hexes", "0103");
        editor.edit("/map/place", "name", "Mill <b>", "way", "erase", "hexes", "0101");
        assertThat(editor.text()).contains("\"Mill <b>\": [0102-0103]");
        assertThat(editor.refusal("/map/place/rename", "place", "Village", "to", "orchard"))
                .contains("already");

        assertThat(editor.edit("/map/place/rename", "place", "Village", "to", "Le Chesne"))
                .contains("briefing of blue");
        assertThat(editor.text()).contains("place: Le Chesne", "objective \"Le Chesne\"", "opsheet take-village");
        assertThat(editor.page().select("#readiness").text()).startsWith("Playable");

        assertThat(editor.edit("/map/place/remove", "place", "Le Chesne")).contains("objective", "Stock orders");
        assertThat(editor.text()).doesNotContain("place: Le Chesne");
    }

    @Test
    void resizingKeepsTheGroundAndNeverDropsAUnit() {
        EditorSession editor = EditorSession.of(REFEREE, bundled("crossroads"));
        assertThat(editor.refusal("/map/size", "columns", "14", "rows", "10")).contains("1505", "1805");
        editor.edit("/map/size", "columns", "18", "rows", "9");
        assertThat(editor.text()).contains("zone 0101-1609", "[1301, 1309]");
        editor.edit("/map/size", "columns", "100", "rows", "9");
        assertThat(editor.text()).contains("base: 018005", "artillery prep 012005 he 2 from 1 for 6");
        assertThat(editor.map().terrain(new Hex(4, 1))).isEqualTo(StockTerrain.WOODS);
    }

    @Test
    void lettersAreToldFromUnitsOfTheSameName() {
        EditorSession editor = EditorSession.of(
                REFEREE,
                bundled("crossroads")
                        .replace("units a b mg1", "units a1 b mg1")
                        .replace("Hold the village", "Hold 1305"));
        assertThat(editor.edit("/map/numbering", "letters", "columns")).contains("A1 to R10", "briefing of red");
        assertThat(editor.text()).contains("zone A1-P10", "base: R5");
        editor.edit("/map/numbering", "separator", ".");
        assertThat(editor.text()).contains("zone 01.01-16.10", "units a1 b mg1", "id: a1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stonne", "two-bridges"})
    void aBattleRenumberedAndBackIsTheSameBattle(String name) {
        RuleSystem<?> system = SYSTEMS.all().get(0);
        ScenarioDraft usual = Regridding.renumbered(MapDraft.of(ScenarioDraft.of(bundled(name))), system, Map.of())
                .file();
        MapDraft before = MapDraft.of(usual);
        ScenarioDraft odd = Regridding.renumbered(
                        before,
                        system,
                        Map.of("order", "row-first", "separator", "-", "count-rows", "down", "letters", "columns"))
                .file();
        // No label of the one scheme is a label of the other, so any that was left behind would be a fault.
        assertThat(ScenarioFile.read(odd.text(), SYSTEMS).scenario().map().roads())
                .isEqualTo(before.map().roads());
        assertThat(odd.text()
                        .lines()
                        .map(line -> line.replaceAll("#.*", ""))
                        .filter(line -> line.matches(".*\\b[0-4][0-9]{3}\\b.*") && !line.contains("1940")))
                .isEmpty();

        ScenarioDraft back = Regridding.renumbered(MapDraft.of(ScenarioDraft.of(odd.text())), system, Map.of())
                .file();
        for (String key : List.of("sides", "orders")) {
            assertThat(YamlWriter.valueOf(back.root().get(key)).replaceAll("(?m)^ +", ""))
                    .isEqualTo(YamlWriter.valueOf(usual.root().get(key)).replaceAll("(?m)^ +", ""));
        }
    }

    @Test
    void anotherShapeKeepsEachThingInItsColumnAndRow() {
        EditorSession editor = EditorSession.of(REFEREE, bundled("crossroads"));
        assertThat(editor.edit("/map/numbering", "tops", "pointed", "stagger", "odd"))
                .contains("other neighbours");
        HexMap map = editor.map();
        assertThat(map.terrain(map.grid().at(13, 4))).isEqualTo(StockTerrain.VILLAGE);
        assertThat(map.describe(map.grid().at(7, 6))).isEqualTo("Orchard (0706)");
        assertThat(map.hasRoad(map.grid().at(13, 10))).isTrue();
        assertThat(editor.text()).contains("base: 1805", "zone 0101-1610");
    }

    @Test
    void sightSaysWhatBlocksIt() {
        EditorSession editor = EditorSession.of(REFEREE, SMALL);
        editor.edit("/map/terrain", "terrain", "woods", "hexes", "0102");
        String sight = editor.path() + "/map/sight?hexes=";
        assertThat(REFEREE.open(sight + "0101,0104").source()).contains("range 3: blocked by 0102 (woods, height 0)");
        assertThat(REFEREE.open(sight + "0101").source()).doesNotContain("sees 23");
        editor.edit("/map/height", "height", "3", "hexes", "0101");
        assertThat(REFEREE.open(sight + "0101,0104").source()).contains("range 3: clear");
        assertThat(REFEREE.open(sight + "0604").source()).contains("of the other 23 hexes");
    }

    private static String bundled(String name) {
        return ScenarioFile.bundled(name, SYSTEMS).orElseThrow();
    }
}
