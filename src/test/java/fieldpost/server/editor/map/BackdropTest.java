package fieldpost.server.editor.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.map.Grid;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.render.map.SheetEdges;
import fieldpost.server.editor.EditorSession;
import fieldpost.server.editor.ScanPhotographs;
import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class BackdropTest {
    private static final TestServer SERVER = TestServer.shared();
    private static final Person REFEREE = SERVER.newReferee();
    private static final String CROSSROADS =
            ScenarioFile.bundled("crossroads", SERVER.bean(RuleSystems.class)).orElseThrow();

    /** The corner hexes of a map that was photographed from its lower edge. */
    private static final byte[] PHOTOGRAPH = ScanPhotographs.spotted("png", 25, 20, 75, 22, 8, 85, 93, 90);

    private static final String[] PINS = ("hex0 0101 across0 25 down0 20 hex1 1801 across1 75 down1 22 "
                    + "hex2 0110 across2 8 down2 85 hex3 1810 across3 93 down3 90")
            .split(" ");

    private final EditorSession editor = EditorSession.of(REFEREE, CROSSROADS);

    @Test
    void aPhotographIsTurnedUprightAndLosesItsMetadata() throws IOException {
        upload(ScanPhotographs.heldSideways(ScanPhotographs.spotted("jpeg", 10, 20), "12 Acacia Avenue"));
        byte[] kept = picture(editor);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(kept));
        assertThat(image.getWidth()).isEqualTo(300);
        assertThat(ScanPhotographs.isRed(image, 0.8, 0.1)).isTrue();
        assertThat(new String(kept, StandardCharsets.ISO_8859_1)).doesNotContain("Acacia", "Exif");
    }

    @Test
    void whatIsNoUsablePictureIsRefused() {
        byte[] vast = PHOTOGRAPH.clone();
        ByteBuffer.wrap(vast).putInt(16, 9_000).putInt(20, 9_000);
        byte[] jpeg = ScanPhotographs.spotted("jpeg", 10, 20);
        assertThat(upload(vast).text()).contains("9000 × 9000");
        assertThat(upload("<svg/>".getBytes(UTF_8)).text()).contains("neither a PNG nor a JPEG");
        assertThat(upload(Arrays.copyOf(PHOTOGRAPH, 200)).text()).contains("cut short");
        assertThat(upload(Arrays.copyOf(jpeg, jpeg.length / 2)).text()).contains("cut short");
        assertThat(editor.text()).isEqualTo(CROSSROADS);
    }

    @Test
    void pinsThatCannotBeRightAreRefused() {
        upload(PHOTOGRAPH);
        String two = "hex0 0101 across0 10 down0 10 hex1 1801 across1 90 down1 10";
        assertThat(editor.refusal("/backdrop/pins", two.split(" "))).contains("three hexes");
        assertThat(editor.refusal("/backdrop/pins", (two + " hex2 0110 across2 50 down2 10").split(" ")))
                .contains("in a line");
        assertThat(editor.refusal("/backdrop/pins", (two + " hex2 0110 across2 10 down2 1").split(" ")))
                .contains("mirror");

        editor.edit("/backdrop/pins", (two + " hex2 0110 across2 10 down2 82").split(" "));
        editor.edit("/backdrop/nudge", "toward", "down");
        assertThat(editor.text()).contains("{hex: 0101, across: 10.000, down: 9.600}");
        editor.edit("/map/numbering", "letters", "columns");
        editor.edit("/map/size", "columns", "18", "rows", "9");
        assertThat(editor.text()).contains("{hex: A9, across: 10.000, down: 73.600}");
    }

    @Test
    void aGameGetsTheStraightenedPictureOnlyIfAskedAndItsArchiveKeepsIt() throws IOException {
        upload(PHOTOGRAPH);
        editor.edit("/backdrop/pins", PINS);
        assertThat(groundOf(editor.page().press("Start a game"))).doesNotContain("<image");

        editor.edit("/backdrop/look", "opacity", "80", "shown", "on");
        Grid grid = editor.map().grid();
        WebPage game = editor.page().press("Start a game");
        editor.send("/delete");
        String ground = groundOf(game);
        String embedded =
                Jsoup.parse(ground).expectFirst("g[opacity=0.8] > image").attr("href");
        BufferedImage sheet = ImageIO.read(
                new ByteArrayInputStream(Base64.getDecoder().decode(embedded.substring(embedded.indexOf(',') + 1))));
        SheetEdges extent = SheetEdges.of(grid);
        assertThat(grid.whole().stream()
                        .filter(hex -> ScanPhotographs.isRed(
                                sheet,
                                (grid.x(hex) - extent.left()) / extent.width(),
                                (grid.y(hex) - extent.top()) / extent.height()))
                        .map(grid::label))
                .containsExactly("0101", "0110", "1801", "1810");

        byte[] archive =
                REFEREE.open(game.path().replace("house-rules", "export")).bytes();
        assertThat(groundOf(
                        REFEREE.open("/games/new").attach("archive", archive).press("Import the game")))
                .isEqualTo(ground);
    }

    @Test
    void thePictureGoesWithACopyAndOutAndInWithoutLoss() {
        upload(PHOTOGRAPH);
        editor.edit("/backdrop/pins", PINS);
        byte[] zip = REFEREE.open(editor.path() + "/download").bytes();
        EditorSession returned = EditorSession.of(REFEREE, zip);
        EditorSession copy =
                new EditorSession(REFEREE, editor.send("/copy").path().replace("/map", ""));
        assertThat(returned.text()).isEqualTo(editor.text());
        assertThat(picture(returned)).isEqualTo(picture(editor)).isEqualTo(picture(copy));
        assertThat(REFEREE.open("/scenarios")
                        .attach("file", Arrays.copyOf(zip, zip.length / 2))
                        .press("Open it")
                        .text())
                .contains("cut short");

        EditorSession bare = EditorSession.of(REFEREE, editor.text());
        assertThat(bare.page().text()).contains("did not come with it");
        bare.page().attach("file", PHOTOGRAPH).press("Upload the picture");
        assertThat(bare.text()).contains("across: 93.000");

        byte[] first = picture(editor);
        upload(ScanPhotographs.spotted("png"))
                .press("Remove the picture")
                .press("Undo")
                .press("Undo");
        assertThat(picture(editor)).isEqualTo(first);
    }

    private WebPage upload(byte[] file) {
        return editor.page().attach("file", file).press("the picture");
    }

    private static byte[] picture(EditorSession editor) {
        WebPage picture = REFEREE.open(editor.path() + "/backdrop?picture="
                + editor.page().select("#map-tab").attr("data-picture"));
        assertThat(picture.header("Content-Type")).startsWith("image/jpeg");
        return picture.bytes();
    }

    private static String groundOf(WebPage desk) {
        return REFEREE.open(desk.path().replaceFirst("/desk.*", "/ground.svg")).source();
    }
}
