package fieldpost.render.map;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.StockTerrain;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SupportForecast;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.ground.Topography;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapSheetTest {
    private static final HexMap MAP = SampleBattle.map();
    private static final Report REPORT = SampleBattle.report("take-village");

    @Test
    void theSameReportOnAMapReadAgainGivesTheSameBytes() {
        MapPicture one = MapSheet.of(MAP).showing(REPORT, "first");
        MapPicture other = MapSheet.of(SampleBattle.map()).showing(REPORT, "first");

        assertThat(MapSheet.of(SampleBattle.map()).ground())
                .isEqualTo(MapSheet.of(MAP).ground());
        assertThat(other.overlay()).isEqualTo(one.overlay());
        assertThat(other.png()).isEqualTo(one.png());
    }

    @Test
    void everyKindOfMarkLeavesItsOwnTraceOnThePng() {
        Set<String> pictures = new HashSet<>();
        pictures.add(print(List.of()));
        for (MapMark.Kind kind : MapMark.Kind.values()) {
            MapMark mark = REPORT.marks().stream()
                    .filter(one -> one.kind() == kind)
                    .findFirst()
                    .orElseThrow();
            assertThat(pictures.add(print(List.of(mark)))).as("%s shows", kind).isTrue();
        }
    }

    @Test
    void aMarkWithNothingToDrawIsLeftOut() {
        for (MapMark.Kind kind : MapMark.Kind.values()) {
            assertThat(overlay(MapMark.along(kind, "first", "lost", List.of(new Hex(2, 2)))))
                    .isEqualTo(overlay());
        }
    }

    @Test
    void peoplesWordsStayWords() {
        String typed = "</title><script>alert(1)</script> & \" Ж 戦 \u0001";
        Document svg = Jsoup.parse(
                MapSheet.of(MAP).showing(SampleBattle.report(typed), "first").overlay(), Parser.xmlParser());

        assertThat(svg.select("script")).isEmpty();
        assertThat(svg.select("title").text()).contains("</title><script>alert(1)</script> & \" Ж 戦");
        assertThat(MapSheet.of(MAP).showing(SampleBattle.report(typed), "first").png())
                .isNotEmpty();
    }

    @Test
    void likeUnitsInATallStackShareACounterThatStillNamesThemAll() {
        Truth.Force crowd =
                new Truth.Force("", Collections.nCopies(9, REPORT.units().get(1)), List.of());
        Truth truth = new Truth(1, "", null, List.of(crowd), List.of(), List.of(), List.of(), null);

        Document svg = Jsoup.parse(MapSheet.of(MAP).showing(truth).overlay(), Parser.xmlParser());

        assertThat(svg.select("title")).hasSize(1);
        assertThat(svg.select("title").get(0).wholeText()).hasLineCount(9);
    }

    @Test
    void aPlacesNameMakesWayForCounters() {
        Box bounds = new Topography(MAP).bounds();
        LabelPlacer crowded = new LabelPlacer(bounds);
        crowded.take(Box.around(new Grid(18, 10), Stream.of(new Hex(13, 7))));
        Svg alone = new Svg();
        Svg moved = new Svg();

        new Topography(MAP).name(alone, new LabelPlacer(bounds));
        new Topography(MAP).name(moved, crowded);

        assertThat(moved.document(bounds)).isNotEqualTo(alone.document(bounds));
    }

    @Test
    void aPlacesNameLiesOverTheMarksThatCrossIt() {
        MapMark route = MapMark.along(MapMark.Kind.ROUTE, "first", "", List.of(new Hex(7, 4), new Hex(7, 9)));
        String svg =
                MapSheet.of(MAP).showing(REPORT, with(List.of(route)), "first").overlay();

        assertThat(svg.indexOf("stroke-width=\"4.0\""))
                .as("the arrow, before any italic letter")
                .isBetween(0, svg.indexOf("<use href=\"#i"));
    }

    @Test
    void theLegendNamesOnlyTheSignsThatAreOnTheMap() {
        Report skirmish = ScenarioFile.read(
                        ScenarioFile.bundled("landing-party", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS)
                .deploy(Seed.ofPhrase("legend"), List.of())
                .resolve(List.of(), List.of())
                .resolution()
                .reports()
                .get(0);

        assertThat(MapLegend.of(REPORT).toString())
                .contains("name and steps", "spur", "parapet", "“−3” on a diamond means last seen 3 turns ago");
        assertThat(MapLegend.of(skirmish).toString())
                .contains("name and men")
                .doesNotContain("spur", "parapet", "last seen");
    }

    @Test
    void anOldContactIsFadedAndTellsItsAge() {
        Document svg = Jsoup.parse(overlay(), Parser.xmlParser());

        assertThat(svg.select("title:contains(last seen 3 turns ago) + g[opacity]"))
                .hasSize(1);
        assertThat(svg.select("title:contains(in sight) + g:not([opacity])")).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {50, 80})
    void onALargeMapThePngShowsTheSeatsPartOfTheFieldLegibly(int side) throws IOException {
        MapSheet sheet = MapSheet.of(new HexMap(
                new Grid(side, side),
                Collections.nCopies(side * side, StockTerrain.OPEN),
                Collections.nCopies(side * side, 0),
                List.of(),
                List.of()));

        MapPicture picture = sheet.showing(REPORT, "first");
        double shown = Double.parseDouble(picture.focus().split(" ")[2]);

        assertThat(shown / picture.hexSize()).as("the width in hexes").isBetween(15.0, 20.0);
        assertThat((double)
                        ImageIO.read(new ByteArrayInputStream(picture.png())).getWidth())
                .isGreaterThan(shown);
    }

    @Test
    void aBriefingShowsThePlacesThatItNames() {
        GameSetup<?> stonne = ScenarioFile.read(
                ScenarioFile.bundled("stonne", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        HexMap map = stonne.scenario().map();
        Report briefing =
                stonne.deploy(Seed.ofPhrase("focus"), List.of()).view("german").situation();

        assertThat(SeatViewport.of(List.copyOf(map.places()), briefing, List.of(), "first"::equals))
                .contains(map.grid().read("2622").orElseThrow());
    }

    @Test
    void theTruthShowsBothSidesInShapesOfTheirOwn() {
        List<OwnUnit> one = REPORT.units().subList(0, 1);
        Truth.Force nobody = new Truth.Force("", List.of(), List.of());
        Truth.Force force = new Truth.Force("", one, List.of());

        assertThat(shapes(List.of(force, nobody))).isNotEmpty().isNotEqualTo(shapes(List.of(nobody, force)));
    }

    private static List<String> shapes(List<Truth.Force> forces) {
        Truth truth = new Truth(1, "", null, forces, List.of(), List.of(), List.of(), null);
        return Jsoup.parse(MapSheet.of(MAP).showing(truth).overlay(), Parser.xmlParser())
                .select("title + g path")
                .eachAttr("d");
    }

    private static String print(List<MapMark> marks) {
        return Base64.getEncoder()
                .encodeToString(
                        MapSheet.of(MAP).showing(REPORT, with(marks), "blue").png());
    }

    @Test
    void aPageIsSentOnlyTheLayersThatItLacks() {
        MapPicture before = MapSheet.of(MAP).showing(REPORT, with(List.of()), "first");
        MapMark route = MapMark.along(MapMark.Kind.ROUTE, "first", "push", List.of(new Hex(2, 2), new Hex(3, 2)));
        MapPicture after = MapSheet.of(MAP).showing(REPORT, with(List.of(route)), "first");

        assertThat(before.layersBeyond(before.digests())).isEmpty();
        assertThat(after.layersBeyond(before.digests()))
                .extracting(layer -> layer.name())
                .containsExactly("own");
        assertThat(after.layersBeyond(""))
                .isNotEmpty()
                .allMatch(layer -> after.overlay().contains("data-layer=\"" + layer.name() + "\">" + layer.markup()));
    }

    private static String overlay(MapMark... marks) {
        return MapSheet.of(MAP).showing(REPORT, with(List.of(marks)), "first").overlay();
    }

    private static OrderPreview with(List<MapMark> marks) {
        return new OrderPreview(List.of(), marks, REPORT.units(), List.of(), SupportForecast.NONE);
    }
}
