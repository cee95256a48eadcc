package fieldpost.files.ground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.Zip;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class ImportedGroundTest {
    private static final SheetPlacement SHEET = new SheetPlacement(49.5, 4.5, 12, 10, 114.3);
    private static final byte[] FLAT = SketchedGround.tile(1201, (column, row) -> 100);
    private static final List<GroundFile> TILES = List.of(GroundFile.of("N49E004.hgt", FLAT));
    private static final ImportedGround.Request USUAL = new ImportedGround.Request(SHEET, 20, true);

    private final SketchedGround data = new SketchedGround(SHEET);

    private static ImportedGround cut(byte[] file) {
        return ImportedGround.of(GroundFile.of("map.osm", file), TILES, USUAL, GroundLimits.COMMAND_LINE);
    }

    private static String terrain(ImportedGround ground) {
        return ground.map().get("terrain").value().replace(" ", "");
    }

    private static Set<HexLink> hexsides(ImportedGround ground, String kind) {
        return ground.map().get("hexsides").items(kind).stream()
                .map(pair -> HexLink.of(
                        pair.items().get(0).hex(SHEET.grid()),
                        pair.items().get(1).hex(SHEET.grid())))
                .collect(Collectors.toSet());
    }

    private static Set<Hex> reached(Hex start, BiPredicate<Hex, Hex> mayStep) {
        List<Hex> open = new ArrayList<>(List.of(start));
        Set<Hex> reached = new HashSet<>(open);
        while (!open.isEmpty()) {
            Hex hex = open.remove(0);
            SHEET.grid().within(hex, 1).stream()
                    .filter(next -> !next.equals(hex) && mayStep.test(hex, next) && reached.add(next))
                    .forEach(open::add);
        }
        return reached;
    }

    private static byte[] gzipped(byte[] plain) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var stream = new GZIPOutputStream(packed)) {
            stream.write(plain);
        }
        return packed.toByteArray();
    }

    @Test
    void everyFormatAndOrderGivesTheSameSheet() throws IOException {
        SketchedGround village = SketchedGround.village(SHEET);
        village.multipolygon(
                "natural=water",
                List.of(village.box("", 8.5, 6.6, 20, 20)),
                List.of(village.box("", 10.5, 7.6, 11.5, 8.4)));
        ImportedGround plain = cut(village.xml());

        assertThat(terrain(plain)).contains("w", "v", "~");
        assertThat(plain.map().get("credit").text()).isEqualTo("© OpenStreetMap contributors");
        for (byte[] other : List.of(gzipped(village.xml()), village.pbf(), village.xml(true))) {
            ImportedGround ground = cut(other);
            assertThat(terrain(ground)).isEqualTo(terrain(plain));
            assertThat(ground.map().get("hexsides")).isEqualTo(plain.map().get("hexsides"));
            assertThat(ground.map().get("places")).isEqualTo(plain.map().get("places"));
            assertThat(SHEET.grid().whole().where(ground.playable()::hasRoad))
                    .isEqualTo(SHEET.grid().whole().where(plain.playable()::hasRoad));
        }
    }

    @Test
    void aWoodWhoseOutlineIsFarFromTheSheetCoversItButForItsHoles() {
        List<Long> outline = List.of(
                data.way("", -90, -90, 90, -90),
                data.way("", 90, 90, 90, -90),
                data.way("", 90, 90, -90, 90),
                data.way("", -90, 90, -90, -90));
        long island = data.box("", 4.5, 4.6, 5.5, 5.4);
        data.multipolygon(
                "landuse=forest",
                Arrays.asList(outline.get(2), outline.get(0), island, outline.get(3), outline.get(1)),
                List.of(data.box("landuse=orchard", 8.5, 1.6, 9.5, 2.4), data.box("", 2.5, 2.6, 7.5, 7.8)));

        assertThat(terrain(cut(data.xml()))).isEqualTo("""
                wwwwwwwwwwww
                wwwwwwwwowww
                ww.....wwwww
                ww.....wwwww
                ww..w..wwwww
                ww.....wwwww
                ww.....wwwww
                wwwwwwwwwwww
                wwwwwwwwwwww
                wwwwwwwwwwww
                """);
    }

    @Test
    void anOutlineThatBearsTheTagsHasItsHolesTooAndForestOutranksScrub() {
        data.multipolygon(
                "",
                List.of(data.box("landuse=forest,natural=scrub", -9, -9, 30, 30)),
                List.of(data.box("", 0, 0, 1.5, 1.4)));

        assertThat(terrain(cut(data.xml()))).startsWith(".wwwwwwwwwww\nwwwwwwwwwwww");
    }

    @Test
    void anOutlineThatTheFileHasInPartIsClosedOffTheSheetOrElseLeftOutWithANote() {
        data.multipolygon("landuse=forest", List.of(data.way("", -9, -9, 2.5, -9, 2.5, 30, -9, 30), 99L), List.of());
        data.multipolygon("natural=water", List.of(data.way("", 8, -9, 30, 5, 8, 30), 98L), List.of());
        ImportedGround ground = cut(data.xml());

        assertThat(terrain(ground)).isEqualTo("ww..........\n".repeat(10));
        assertThat(ground.notes()).singleElement().asString().contains("only in part: 1 area");
    }

    @Test
    void theSeaLiesToTheRightOfTheCoastAndHousesMakeAVillage() {
        data.way("natural=coastline", 9.5, 40, 9.5, 5, 9.5, -40);
        for (int house = 0; house < 5; house++) {
            data.box("building=yes", 0.8 + house * 0.1, 1, 0.85 + house * 0.1, 1.1);
        }

        assertThat(terrain(cut(data.xml()))).isEqualTo("v........~~~\n" + ".........~~~\n".repeat(9));
    }

    /** Its road winds along the west bank, often within a few metres, and one other crosses it. */
    @Test
    void anyRiverPartsTheSheetAndIsCrossedOnlyAtItsBridge() {
        Random random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            var valley = new SketchedGround(SHEET);
            double[] river = new double[16];
            double[] road = new double[16];
            for (int i = 0; i < 8; i++) {
                river[2 * i] = trial == 0 ? 7 : 5 + 3 * random.nextDouble();
                road[2 * i] = river[2 * i] - 0.1;
                river[2 * i + 1] = road[2 * i + 1] = 2 * i - 2;
            }
            valley.way("waterway=river", Arrays.copyOfRange(river, 0, 8));
            valley.way("waterway=river", Arrays.copyOfRange(river, 6, 16));
            valley.way("highway=tertiary", road);
            valley.way("highway=primary", road[8], road[9], 40, road[9]);
            ImportedGround ground = cut(valley.xml());
            Set<HexLink> sides = hexsides(ground, "river");
            HexMap map = ground.playable();

            assertThat(reached(new Hex(1, 5), (from, to) -> !sides.contains(HexLink.of(from, to))))
                    .as("the west bank of river %s", trial)
                    .contains(new Hex(1, 1), new Hex(1, 10))
                    .noneMatch(hex -> hex.column() > 9);
            assertThat(sides.stream().filter(side -> map.isAlongRoad(side.one(), side.other())))
                    .as("the bridges of river %s", trial)
                    .singleElement()
                    .matches(bridge -> Math.abs(bridge.one().row() - 6) <= 1);
            assertThat(Area.of(reached(map.roads().get(0).get(0), map::isAlongRoad)))
                    .as("the roads of river %s", trial)
                    .isEqualTo(map.whole().where(map::hasRoad))
                    .anyMatch(hex -> hex.row() == 1)
                    .anyMatch(hex -> hex.row() == 10)
                    .anyMatch(hex -> hex.column() == 12);
        }
    }

    @Test
    void aLoopStaysJoinedToItsRiverAndAWiggleLeavesNoSpur() {
        var straight = new SketchedGround(SHEET);
        straight.way("waterway=river", 3.5, -9, 3.5, 30);
        data.way(
                "waterway=river",
                3.5,
                -9,
                3.5,
                2.9,
                4.3,
                3,
                3.5,
                3.1,
                3.5,
                4.95,
                4.8,
                4.95,
                5,
                4.8,
                5.2,
                5,
                5,
                5.2,
                4.8,
                5.05,
                3.5,
                5.05,
                3.5,
                30);
        Set<HexLink> more = hexsides(cut(data.xml()), "river");
        more.removeAll(hexsides(cut(straight.xml()), "river"));

        assertThat(more)
                .hasSize(7)
                .contains(HexLink.of(new Hex(4, 4), new Hex(4, 5)))
                .containsAll(new Hex(5, 5)
                        .neighbours().stream()
                                .map(hex -> HexLink.of(hex, new Hex(5, 5)))
                                .toList());
    }

    @Test
    void aShoreRoadKeepsOutOfTheLakeThatACausewayCrosses() {
        data.box("natural=water", 4.7, -9, 8.5, 30);
        data.way("highway=tertiary", 4.65, -9, 4.65, 5, 4.65, 30);
        data.way("highway=tertiary,bridge=yes", 4.65, 5, 30, 5);
        HexMap map = cut(data.xml()).playable();

        assertThat(map.whole().where(hex -> map.isWet(hex) && map.hasRoad(hex)).stream()
                        .map(Hex::column))
                .containsExactly(5, 6, 7, 8);
    }

    @Test
    void modernThingsCanBeLeftOut() {
        data.way("highway=motorway", -90, 2, 90, 2);
        data.box("landuse=industrial", 2.5, 4.6, 3.5, 5.4);
        data.box("landuse=reservoir", 6.5, 4.6, 7.5, 5.4);
        ImportedGround old = ImportedGround.of(
                GroundFile.of("map.osm", data.xml()),
                TILES,
                new ImportedGround.Request(SHEET, 20, false),
                GroundLimits.COMMAND_LINE);

        assertThat(terrain(cut(data.xml()))).contains("..v...~.....");
        assertThat(cut(data.xml()).playable().roads()).singleElement().matches(road -> road.size() == 12);
        assertThat(terrain(old)).isEqualTo("............\n".repeat(10));
        assertThat(old.playable().roads()).isEmpty();
    }

    @Test
    void placesGetNamesThatOrdersCanTellApart() {
        data.node("place=village,name=Neuhof", 3, 3);
        data.box("landuse=residential", 2.5, 2.6, 3.5, 4.4);
        data.node("place=hamlet,name=NEUHOF", 9, 3);
        data.node("natural=peak,name=0304", 5, 7);
        data.node("place=town,name=Ельня,name:en=Yelnya", 11, 9);
        data.node("place=hamlet,name=\"Mill\" #2;Old Mill", 1, 9);
        data.node("place=village,name=Elsewhere", 13, 5);
        data.box("place=hamlet,name=Ring", 6, 8, 8, 10);

        assertThat(cut(data.xml()).playable().places().stream()
                        .collect(Collectors.toMap(
                                Place::name, place -> SHEET.grid().label(place.area()))))
                .isEqualTo(Map.of(
                        "Neuhof",
                        "0303-0304",
                        "NEUHOF 2",
                        "0903",
                        "Hill 0304",
                        "0507",
                        "Yelnya",
                        "1109",
                        "Mill 2",
                        "0109",
                        "Ring",
                        "0709"));
    }

    /** The ground rises southward by a metre in each second of arc, and so by 3.7 in each row. */
    @Test
    void aSheetInTheSouthWestStraddlesTilesOfBothResolutionsAndItsVoidsAreFilled() throws IOException {
        var andes = new SheetPlacement(-33, -70.5, 3, 8, 114.3);
        byte[] north = SketchedGround.tile(
                1201, (column, row) -> Math.hypot(column - 600, row - 1198) < 1.5 ? -32768 : 3 * row - 3000);
        byte[] south = SketchedGround.tile(3601, (column, row) -> 600 + row);
        ImportedGround ground = ImportedGround.of(
                GroundFile.of("andes.osm", new SketchedGround(andes).xml()),
                List.of(
                        GroundFile.of("H19.zip", Zip.of(Map.of("H19/s33w071.hgt", north))),
                        GroundFile.of("S34W071.SRTMGL1.hgt", south)),
                new ImportedGround.Request(andes, 5, true),
                GroundLimits.COMMAND_LINE);

        assertThat(ground.map().get("height").value().lines().map(row -> row.substring(0, 1)))
                .containsExactly("0", "0", "1", "2", "2", "3", "4", "5");
    }

    @Test
    void aFileOfMapDataThatIsUnusableIsRefusedWithItsCause() throws IOException {
        SketchedGround village = SketchedGround.village(SHEET);
        for (byte[] whole : List.of(village.xml(), gzipped(village.xml()), village.pbf())) {
            for (int length : List.of(whole.length / 2, whole.length - 3)) {
                assertThatThrownBy(() -> cut(Arrays.copyOf(whole, length)))
                        .hasMessageStartingWith("map.osm is cut off");
            }
        }
        Map.of(
                        "<!DOCTYPE html><title>504</title>", "is an HTML page",
                        "", "is empty",
                        "You requested too many nodes", "It begins: You requested too many nodes",
                        "<gpx/>", "is not OpenStreetMap data",
                        "<osm><remark>runtime error: Query timed out</remark></osm>", "gave up, saying \"runtime error",
                        "<osm>\n<node id='1' lat='north' lon='4'/></osm>", "line 2: \"north\" is no lat of a node",
                        "<osm>\n\n<node></way></osm>", "line 3",
                        "<osm/>", "holds no map data",
                        "<osm><node id='1' lat='50' lon='11'/></osm>", "another place. It has latitude 50.0000",
                        "<osm><bounds minlat='49' minlon='4' maxlat='49.5' maxlon='4.5'/></osm>",
                                "the north and east of the sheet")
                .forEach((text, cause) -> assertThatThrownBy(() -> cut(text.getBytes(UTF_8)))
                        .isInstanceOf(ScenarioFault.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void aMangledFileGivesASheetOrAFault() throws IOException {
        Random random = new Random(2);
        SketchedGround village = SketchedGround.village(SHEET);
        int refused = 0;
        for (byte[] whole : List.of(village.xml(), gzipped(village.xml()), village.pbf())) {
            for (int trial = 0; trial < 40; trial++) {
                byte[] mangled = whole.clone();
                mangled[random.nextInt(whole.length)] = (byte) random.nextInt();
                refused += ScenarioFault.ifSound(() -> cut(mangled)).isEmpty() ? 1 : 0;
            }
        }
        assertThat(refused).isBetween(80, 120);
    }

    @Test
    void tilesThatAreUnusableAreRefusedWithTheirCause() {
        byte[] zipped = Zip.of(Map.of("N49E004.hgt", FLAT));
        Map.of(
                        GroundFile.of("N50E011.hgt", FLAT), "N49E004.hgt is missing. What was given is N50E011.",
                        GroundFile.of("N49E004.hgt", Arrays.copyOf(FLAT, 9_000)), "is cut off",
                        GroundFile.of("N49E004.hgt.zip", Arrays.copyOf(zipped, zipped.length / 2)), "is cut off",
                        GroundFile.of("N49E004.hgt.zip", "<html>Log in".getBytes(UTF_8)), "is an HTML page",
                        GroundFile.of("heights.hgt", FLAT), "only its name tells where a tile lies",
                        GroundFile.of("N49E004.hgt", SketchedGround.tile(1201, (column, row) -> -32768)),
                                "has only voids")
                .forEach((tile, cause) -> assertThatThrownBy(() -> ImportedGround.of(
                                GroundFile.of("map.osm", data.xml()), List.of(tile), USUAL, GroundLimits.COMMAND_LINE))
                        .isInstanceOf(ScenarioFault.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void eachLimitIsNamedAndWhatLiesElsewhereCountsForNone() {
        for (int i = 0; i < 500; i++) {
            data.box("landuse=forest", 100 + i, 100, 100.5 + i, 101);
        }
        data.box("landuse=forest", 0, 0, 20, 20);
        GroundFile file = GroundFile.of("map.osm", data.xml());

        assertThat(terrain(ImportedGround.of(file, TILES, USUAL, new GroundLimits(1, 1, 1, 5, 5, Instant.MAX))))
                .startsWith("www");
        Map.of(
                        new GroundLimits(1, 0, 1, 5, 5, Instant.MAX), "unpacks to more than 0 MB",
                        new GroundLimits(1, 1, 0, 5, 5, Instant.MAX), "an element of more than 0 MB",
                        new GroundLimits(1, 1, 1, 1, 5, Instant.MAX), "more than 1 entries",
                        new GroundLimits(1, 1, 1, 5, 4, Instant.MAX), "more than 4 points",
                        new GroundLimits(1, 1, 1, 5, 5, Instant.MIN), "takes too long")
                .forEach((limits, cause) -> assertThatThrownBy(() -> ImportedGround.of(file, TILES, USUAL, limits))
                        .hasMessageContaining(cause));
        assertThatThrownBy(() -> ImportedGround.of(
                        new GroundFile("europe.osm.pbf", 30_000_000_000L, InputStream::nullInputStream),
                        TILES,
                        USUAL,
                        GroundLimits.COMMAND_LINE))
                .hasMessageContaining("longer than 2,000 MB");
    }
}
