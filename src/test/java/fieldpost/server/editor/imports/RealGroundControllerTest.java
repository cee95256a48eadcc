package fieldpost.server.editor.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.Zip;
import fieldpost.files.ground.SketchedGround;
import fieldpost.files.ground.source.SheetPlacement;
import fieldpost.server.editor.EditorSession;
import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RealGroundControllerTest {
    private static final String OLD = "title: Farm\nmap:\n  terrain: [.., ..]\n";
    private static final byte[] DATA =
            SketchedGround.village(new SheetPlacement(49.5, 4.5, 12, 10, 114.3)).xml();
    private static final byte[] FLAT = SketchedGround.tile(1201, (column, row) -> 100);

    private final Person referee = TestServer.shared().newReferee();

    private WebPage upload(EditorSession editor, byte[] data, String tile) {
        return referee.open(editor.path() + "/real-ground")
                .attach("data", data)
                .attach("tiles", Zip.of(Map.of(tile, FLAT)))
                .press("Read the files");
    }

    @Test
    void aWrongTileIsReplacedAloneAndTheSheetIsUsedOnlyWhereTheFilesCoverIt() {
        EditorSession editor = EditorSession.of(referee, OLD);
        WebPage page = upload(editor, DATA, "N48E004.hgt");
        assertThat(page.select("[role=alert]").text()).contains("N49E004.hgt is missing");

        page = page.attach("tiles", Zip.of(Map.of("N49E004.hgt", FLAT))).press("Read the files");
        assertThat(page.select("#locator").text()).contains("Mühlbach");
        assertThat(editor.refusal("/real-ground", "centre", "49.5,4.5", "columns", "60", "rows", "10"))
                .contains("does not cover the east and west of the sheet");
        assertThat(editor.refusal("/real-ground", "centre", "Stonne")).contains("a latitude and a longitude");

        page.fill("columns", "12").fill("rows", "10").press("Preview").press("Use this sheet");
        assertThat(editor.text()).contains("title: Farm", "OpenStreetMap", "Galgenberg: [0308]", "river:");
        assertThat(editor.page().press("Undo").reload().status()).isEqualTo(200);
        assertThat(editor.text()).isEqualTo(OLD);
    }

    @Test
    void anAuthorHasOneUploadAndAnUnusableOneLeavesIt() {
        EditorSession first = EditorSession.of(referee, OLD);
        EditorSession second = EditorSession.of(referee, OLD);
        upload(first, DATA, "N49E004.hgt");

        assertThat(upload(second, "<html>Too many requests".getBytes(UTF_8), "N49E004.hgt")
                        .text())
                .contains("is an HTML page");
        assertThat(referee.open(first.path() + "/real-ground").select("#preview"))
                .hasSize(1);

        upload(second, DATA, "N49E004.hgt");
        assertThat(first.refusal("/real-ground", "centre", "49.5,4.5")).contains("no longer kept");
    }
}
