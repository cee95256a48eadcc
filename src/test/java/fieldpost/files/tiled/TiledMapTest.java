package fieldpost.files.tiled;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.TextFile;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.StockGround;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.awt.geom.Point2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TiledMapTest {
    private static final Path OUTSIDE = Path.of(System.getProperty("fieldpost.samples", "samples"), "tiled");
    private static final String FARM = TextFile.bundled("tiled/farm.tmx").orElseThrow();
    private static final String GROUND = TextFile.bundled("tiled/ground.tsx").orElseThrow();

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static TiledMap read(String map) {
        return new TiledBundle()
                .add("farm.tmx", bytes(map))
                .add("ground.tsx", bytes(GROUND))
                .read();
    }

    private static String rows(TiledMap map, String key, Map<String, String> table) {
        return new ImportedMap(map, new TerrainTable(table, StockGround.KINDS))
                .alone()
                .root()
                .get("map")
                .text(key, "")
                .replace(" ", "")
                .replace('\n', '/');
    }

    /** The farm with other data for its ground. */
    private static String farmOn(String data) {
        return FARM.replaceFirst("(?s)<data.*?</data>", data);
    }

    @Test
    void theTopTileGivesTheTerrainAndWhatIsNotMappedIsReported() {
        TiledMap farm = read(FARM);
        var imported = new ImportedMap(farm, new TerrainTable(Map.of("swmap", "water"), StockGround.KINDS));

        assertThat(rows(farm, "terrain", Map.of())).isEqualTo("v.ww/.v_w/?..?");
        assertThat(rows(farm, "height", Map.of())).isEqualTo("0000/0220/0000");
        assertThat(imported.unmapped()).containsExactly(4);
        assertThat(farm.grid().label(imported.holes())).isEqualTo("0403");
        assertThat(imported.notes()).containsExactly("The table's \"swmap\" fits no tile of this map.");
        assertThatThrownBy(() -> imported.alone().map()).hasMessageContaining("\"?\" is no terrain sign");
    }

    @Test
    void theTableGoesBeforeTheTilesOwnWord() {
        var table = Map.of("Swamp", "~ -1", "ground:4", "ignore", "hill", "orchard", "empty", "woods 1");

        assertThat(rows(read(FARM), "terrain", table)).isEqualTo("..ww/.oow/~..w");
        assertThat(rows(read(FARM), "height", table)).isEqualTo("0000/0220/-1001");
    }

    @Test
    void aHiddenGroupAndAMissingTilesetAreReported() {
        TiledMap hidden = read(FARM.replace("name=\"Built\"", "name=\"Built\" visible=\"0\""));
        TiledMap alone = new TiledBundle().add("farm.tmx", bytes(FARM)).read();

        assertThat(rows(hidden, "terrain", Map.of())).startsWith("..ww/.__w");
        assertThat(hidden.notes())
                .containsExactly("The tiles of the layer \"Houses\" are left out, since it is hidden.");
        assertThat(alone.missingTilesets()).containsExactly("../sets/ground.tsx");
        assertThat(rows(alone, "terrain", Map.of("ground:1", "woods"))).isEqualTo("??ww/???w/????");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd", "xml"})
    void everyEncodingReadsAlike(String packing) throws IOException {
        int[] tiles = {1, 1, 2, 2, 1, 3, 3, 0xF000_0002, 4, 1, 1, 0};
        String data = packing.equals("xml")
                ? IntStream.of(tiles)
                        .mapToObj(
                                tile -> tile == 0 ? "<tile/>" : "<tile gid='" + Integer.toUnsignedString(tile) + "'/>")
                        .collect(joining("\n", "<data>", "</data>"))
                : base64(packing, tiles);

        assertThat(read(farmOn(data))).isEqualTo(read(FARM));
    }

    private static String base64(String packing, int[] tiles) throws IOException {
        ByteBuffer plain = ByteBuffer.allocate(4 * tiles.length).order(ByteOrder.LITTLE_ENDIAN);
        plain.asIntBuffer().put(tiles);
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (packing) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(plain.array());
        }
        return "<data encoding='base64' compression='" + packing + "'>\n "
                + Base64.getMimeEncoder().encodeToString(packed.toByteArray()) + "</data>";
    }

    @Property(tries = 80, seed = "6")
    void neighboursStayNeighboursWhereverAnInfiniteMapBegins(@ForAll long seed) {
        Random random = new Random(seed);
        String axis = random.nextBoolean() ? "x" : "y";
        String index = random.nextBoolean() ? "odd" : "even";
        int left = random.nextInt(9) - 6;
        int top = random.nextInt(9) - 6;
        TiledMap map = read("""
                {"orientation": "hexagonal", "infinite": true, "staggeraxis": "%s", "staggerindex": "%s", "layers": [
                  {"type": "tilelayer", "chunks": [{"x": %d, "y": %d, "width": 4, "height": 3, "data": [1,2,3,4,5,6,7,8,9,10,11,12]}]}]}
                """.formatted(axis, index, left, top));

        Map<Hex, Point2D> drawn = new HashMap<>();
        IntStream.range(0, 12)
                .forEach(i ->
                        drawn.put(map.placesOf(i + 1).centre(), asTiledDraws(axis, index, left + i % 4, top + i / 4)));
        assertSameNeighbours(drawn);
    }

    private static Point2D asTiledDraws(String axis, String index, int x, int y) {
        double shift = ((axis.equals("x") ? x : y) & 1) == (index.equals("odd") ? 1 : 0) ? 0.5 : 0;
        return axis.equals("x")
                ? new Point2D.Double(x * Math.sqrt(0.75), y + shift)
                : new Point2D.Double(x + shift, y * Math.sqrt(0.75));
    }

    private static void assertSameNeighbours(Map<Hex, Point2D> drawn) {
        drawn.forEach((hex, spot) -> assertThat(drawn.keySet().stream()
                        .filter(other -> hex.distanceTo(other) <= 1)
                        .toList())
                .isEqualTo(drawn.keySet().stream()
                        .filter(other -> spot.distance(drawn.get(other)) < 1.01)
                        .toList()));
    }

    @Test
    void aWrongFileIsRefusedWithItsCause() throws IOException {
        Map.of(
                        FARM.replace("hexagonal", "isometric"),
                        "This map is isometric",
                        FARM.replace("4,1,1,0", "4,1"),
                        "4 by 3 cells in the layer \"Ground\", but there are 10",
                        FARM.replace("4,1,1,0", "4,1,x,0"),
                        "\"x\" is no tile's number",
                        FARM.replace("</group>", ""),
                        "Line 20: this is not sound XML",
                        FARM.replace("\"Ground\" width=\"4\"", "\"Ground\" width=\"999999999\""),
                        "2,000,000 cells in all",
                        FARM.replace("<group", "<group>".repeat(99) + "<group"),
                        "nests them too deeply",
                        farmOn(base64("gzip", new int[1 << 20])),
                        "but there are more",
                        farmOn(base64("zstd", new int[1 << 20])),
                        "cannot be unpacked",
                        farmOn("<data encoding='base64' compression='zlib'>AAAA</data>"),
                        "cannot be unpacked",
                        GROUND,
                        "no Tiled map among these files")
                .forEach((file, cause) -> assertThatThrownBy(() -> read(file))
                        .isInstanceOf(ScenarioFault.class)
                        .hasMessageContaining(cause));
    }

    @Test
    void anUploadedMapReadsNoOtherFile(@TempDir Path folder) throws IOException {
        Path tileset = Files.writeString(folder.resolve("elsewhere.tsx"), GROUND);
        Path cells = Files.writeString(folder.resolve("cells.txt"), "4,1,1,0");
        Path dtd = Files.writeString(folder.resolve("map.dtd"), "This would not parse.");
        String entity = "<!DOCTYPE map [<!ENTITY cells SYSTEM '" + cells.toUri() + "'>]>\n<map ";

        assertThat(read(FARM.replace("../sets/ground.tsx", tileset.toString())).missingTilesets())
                .containsExactly(tileset.toString());
        assertThat(read(FARM.replace("<map ", "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>\n<map ")))
                .isEqualTo(read(FARM));
        assertThatThrownBy(() -> read(FARM.replace("<map ", entity).replace("4,1,1,0", "&cells;")))
                .isInstanceOf(ScenarioFault.class)
                .hasMessageContaining("entit");
    }

    @Test
    void mapsThatTiledItselfSavedComeOutRight() throws IOException {
        assumeTrue(Files.isDirectory(OUTSIDE), OUTSIDE + " is absent, so other people's maps are not checked.");
        var json = new JsonMapper();
        for (var listed : json.readTree(OUTSIDE.resolve("hexes.json")).properties()) {
            Path file = OUTSIDE.resolve(listed.getKey());
            TiledMap map = TiledMap.read(Files.readAllBytes(file), path -> Optional.empty());

            assertThat(map.hexes())
                    .as(listed.getKey())
                    .isEqualTo(listed.getValue().asInt());
            assertAsExpected(
                    map,
                    json.readTree(file.resolveSibling("expected.json"))
                            .get(file.getFileName().toString()));
        }
    }

    private static void assertAsExpected(TiledMap map, JsonNode expected) {
        List<JsonNode> layers = expected.get("layers").valueStream().toList();
        IntUnaryOperator origin = axis -> !expected.get("infinite").asBoolean()
                ? 0
                : layers.stream()
                        .mapToInt(
                                layer -> layer.get("nonempty_bounds").get(axis).asInt())
                        .min()
                        .orElseThrow();
        int left = origin.applyAsInt(0);
        int top = origin.applyAsInt(1);
        Grid grid = map.grid();
        assertThat(map.layers()).hasSameSizeAs(layers);
        for (int i = 0; i < layers.size(); i++) {
            Map<Integer, Area> tiles = map.layers().get(i).tiles();
            assertThat(tiles.entrySet().stream()
                            .map(tile -> tile.getKey() + "=" + tile.getValue().size()))
                    .containsExactlyInAnyOrderElementsOf(layers.get(i)
                            .get("gid_counts")
                            .propertyStream()
                            .map(String::valueOf)
                            .filter(count -> !count.startsWith("0="))
                            .toList());
            for (JsonNode sample : layers.get(i).get("samples_x_y_gid")) {
                assertThat(tiles.get(sample.get(2).asInt()))
                        .contains(grid.at(
                                sample.get(0).asInt() - left + 1, sample.get(1).asInt() - top + 1));
            }
        }
        // Through the scenario's text, as a game would have it.
        Grid played =
                MapReader.grid(ScenarioDraft.of(new ImportedMap(map, new TerrainTable(Map.of(), StockGround.KINDS))
                                .alone()
                                .text())
                        .root()
                        .get("map"));
        assertThat(played).isEqualTo(grid);
        Map<Hex, Point2D> drawn = new HashMap<>();
        grid.whole()
                .forEach(hex -> drawn.put(
                        hex,
                        asTiledDraws(
                                expected.get("staggeraxis").asString(),
                                expected.get("staggerindex").asString(),
                                grid.column(hex) - 1 + left,
                                grid.row(hex) - 1 + top)));
        assertSameNeighbours(drawn);
    }
}
