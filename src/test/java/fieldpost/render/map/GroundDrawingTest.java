package fieldpost.render.map;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.Terrain;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class GroundDrawingTest {
    private static MapSheet sheet(String kinds, String ofMap) {
        return MapSheet.of(ScenarioDraft.of(kinds + "\nmap: {terrain: [......, ..w..., ......, ......], " + ofMap + "}")
                .map());
    }

    @Test
    void everyPatternDrawsItsOwnPicture() {
        List<String> pictures = Stream.concat(
                        Stream.of(Terrain.Pattern.values())
                                .map(pattern -> MapKey.of(new Terrain(9, "own", 'x', 0, "#808080", pattern, Set.of()))),
                        Stream.of(HexsideKind.Pattern.values())
                                .map(pattern -> MapKey.of(new HexsideKind(9, "own", 0, "#808080", pattern))))
                .map(MapKey::picture)
                .toList();

        assertThat(pictures).doesNotHaveDuplicates();
    }

    @Test
    void hexsidesThatMeetAreOneLineWhichARoadBreaks() {
        String hedge = "hexsides: {hedge: [[0302, 0402], [0304, 0403], [0303, 0403], [0303, 0402]]}";

        assertThat(Stream.of("", ", roads: [[0303, 0403]]")
                        .map(road -> Jsoup.parse(sheet("", hedge + road).ground())
                                .expectFirst("path[stroke=#5c9150]")
                                .attr("d")
                                .chars()
                                .filter(command -> command == 'M')
                                .count()))
                .containsExactly(1L, 4L);
    }

    @Test
    void theKeyHasWhatIsOnTheMap() {
        assertThat(sheet("hexside-kinds: {bank: {foot: 1}}", "hexsides: {bank: [[0101, 0201]]}")
                        .key())
                .extracting(MapKey::name)
                .containsExactly("open", "woods", "bank");
    }

    @Test
    void theCreditIsInTheSheetAndInItsPng() {
        MapSheet plain = sheet("", "");
        MapSheet credited = sheet("", "credit: © <Somebody>");

        assertThat(credited.ground()).isNotEqualTo(plain.ground()).doesNotContain("<Somebody>");
        assertThat(credited.bare().png()).isNotEqualTo(plain.bare().png());
    }

    @Test
    void aPngShowsTheBackdrop() throws IOException {
        var red = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 64).forEach(pixel -> red.setRGB(pixel % 8, pixel / 8, 0xFF0000));
        var jpeg = new ByteArrayOutputStream();
        ImageIO.write(red, "jpeg", jpeg);

        BufferedImage page =
                ImageIO.read(new ByteArrayInputStream(sheet("", "").bare().png(jpeg.toByteArray(), 0.8)));
        int middle = page.getRGB(page.getWidth() / 2, page.getHeight() / 2);

        assertThat(middle >> 16 & 0xFF).isGreaterThan(200);
        assertThat(middle >> 8 & 0xFF).isLessThan(70);
    }

    @Test
    void aPrintLeavesOutTheLoopsAndShapesThatItDoesNotShow() {
        var grid = new Grid(30, 1);
        Svg svg = new Svg();
        List<Hex> hexes = List.of(new Hex(1, 1), new Hex(30, 1));
        svg.draw(Outline.of(grid, hexes.stream(), side -> 0.5), SvgStyle.filled("#123"));
        hexes.forEach(hex -> svg.near(
                Point.of(grid, hex),
                () -> svg.stamp(
                        "at" + hex.column(),
                        Point.of(grid, hex),
                        shape -> shape.draw("M0 0h1", SvgStyle.filled("#456")))));
        Box west = Box.around(grid, Stream.of(hexes.get(0)));

        Document whole = Jsoup.parse(svg.document(west));
        Document shown = Jsoup.parse(svg.visibleIn(west, 1).document(west));

        assertThat(whole.select("defs > g").eachAttr("id")).containsExactly("at1", "at30");
        assertThat(shown.select("defs > g").eachAttr("id")).containsExactly("at1");
        assertThat(whole.expectFirst("path[fill=#123]").attr("d").split("Z", -1))
                .hasSize(3);
        assertThat(shown.expectFirst("path[fill=#123]").attr("d").split("Z", -1))
                .hasSize(2);
    }

    @Test
    void aLargeMapHasItsGridAndTreesAsPatterns() {
        String rows = String.join(", ", Collections.nCopies(101, "w".repeat(50) + ".".repeat(50)));
        Document ground = Jsoup.parse(
                MapSheet.of(ScenarioDraft.of("map: {terrain: [" + rows + "]}").map())
                        .ground());

        assertThat(ground.select("pattern").eachAttr("id"))
                .hasSize(2)
                .allSatisfy(id -> assertThat(ground.getElementsByAttributeValue("fill", "url(#" + id + ")"))
                        .hasSize(1));
        assertThat(ground.select("use")).hasSizeLessThan(2_000);
    }
}
