package fieldpost.render;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.fog.Mark;
import fieldpost.fog.Report;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Terrain;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;

class SheetTest {
    private static final HexMap MAP = Skirmish.map();
    private static final Report REPORT = Skirmish.report("take-village");

    @Test
    void theSameReportOnAMapReadAgainGivesTheSameBytes() {
        Picture one = Sheet.of(MAP).showing(REPORT, "first");
        Picture other = Sheet.of(Skirmish.map()).showing(REPORT, "first");

        assertThat(other.svg()).isEqualTo(one.svg());
        assertThat(other.png()).isEqualTo(one.png());
    }

    @Test
    void everyKindOfMarkLeavesItsOwnTraceOnThePng() {
        Set<String> pictures = new HashSet<>();
        pictures.add(print(List.of()));
        for (Mark.Kind kind : Mark.Kind.values()) {
            Mark mark = REPORT.marks().stream()
                    .filter(one -> one.kind() == kind)
                    .findFirst()
                    .orElseThrow();
            assertThat(pictures.add(print(List.of(mark)))).as("%s shows", kind).isTrue();
        }
    }

    @Test
    void aMarkWithNothingToDrawIsLeftOut() {
        for (Mark.Kind kind : Mark.Kind.values()) {
            assertThat(overlay(Mark.along(kind, "first", "lost", List.of(new Hex(2, 2)))))
                    .isEqualTo(overlay());
        }
    }

    @Test
    void peoplesWordsStayWords() {
        String typed = "</title><script>alert(1)</script> & \" Ж 戦 \u0001";
        Document svg = Jsoup.parse(
                Sheet.of(MAP).showing(Skirmish.report(typed), "first").svg(), Parser.xmlParser());

        assertThat(svg.select("script")).isEmpty();
        assertThat(svg.select("title").text()).contains("</title><script>alert(1)</script> & \" Ж 戦");
        assertThat(Sheet.of(MAP).showing(Skirmish.report(typed), "first").png()).isNotEmpty();
    }

    @Test
    void anOldContactIsFadedAndTellsItsAge() {
        Document svg = Jsoup.parse(overlay(), Parser.xmlParser());

        assertThat(svg.select("title:contains(last seen 3 turns ago) + g[opacity]"))
                .hasSize(1);
        assertThat(svg.select("title:contains(in sight) + g:not([opacity])")).hasSize(2);
    }

    @Test
    void onALargeMapThePngShowsTheSeatsPartOfTheField() throws IOException {
        Grid grid = new Grid(50, 50);
        Sheet sheet = Sheet.of(new HexMap(
                grid, Collections.nCopies(2500, Terrain.OPEN), Collections.nCopies(2500, 0), List.of(), List.of()));

        BufferedImage png = ImageIO.read(
                new ByteArrayInputStream(sheet.showing(REPORT, "first").png()));

        assertThat(png.getWidth()).isBetween(700, 1000);
        assertThat(png.getHeight()).isBetween(500, 800);
    }

    private static String print(List<Mark> marks) {
        return Base64.getEncoder()
                .encodeToString(Sheet.of(MAP).showing(REPORT, marks, "blue").png());
    }

    private static String overlay(Mark... marks) {
        return Sheet.of(MAP).showing(REPORT, List.of(marks), "first").overlay();
    }
}
