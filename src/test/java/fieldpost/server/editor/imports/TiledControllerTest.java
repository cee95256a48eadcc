package fieldpost.server.editor.imports;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.TextFile;
import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class TiledControllerTest {
    private static final String OLD =
            "title: Farm\nmap:\n  numbering: {letters: columns}\n  terrain: [.., ..]\n  places: {Barn: B2}\n";

    private final Person referee = TestServer.shared().newReferee();

    private WebPage upload(byte[] file) {
        referee.open("/scenarios")
                .attach("file", OLD.getBytes(StandardCharsets.UTF_8))
                .press("Open it");
        return open("tiled").attach("files", file).press("Read the map");
    }

    private WebPage open(String tab) {
        return referee.open(
                referee.open("/scenarios").select("td a").attr("href").replace("/map", "/" + tab));
    }

    private static byte[] zippedFarm() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            Map<String, String> files = Map.of(
                    "farm/maps/farm.tmx",
                    "farm.tmx",
                    "farm/sets/ground.tsx",
                    "ground.tsx",
                    "__MACOSX/._farm.tmx",
                    "farm.tmx");
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(TextFile.bundled("tiled/" + file.getValue())
                        .orElseThrow()
                        .getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void aMapIsUsedOnlyOnceEveryHexHasATerrainAndOneUndoTakesItBack() throws IOException {
        WebPage table = upload(zippedFarm());
        assertThat(table.text()).contains("2 hexes have no terrain yet", "ground:3 swamp 1 hex: A3");

        WebPage refused = table.fill("terrain-4", "water").press("Use this map");
        assertThat(refused.text()).contains("The map was not used", "1 hex has no terrain yet");
        assertThat(open("file").textOf("text")).isEqualTo(OLD);

        refused.fill("terrain-empty", "orchard").fill("height-empty", "1").press("Use this map");
        assertThat(open("file").textOf("text"))
                .contains("{letters: columns, tops: pointed, stagger: odd}", "~ . . o", "0 0 0 1", "Barn");
        assertThat(open("file").press("Undo").textOf("text")).isEqualTo(OLD);
    }

    @Test
    void aFileThatIsNoMapIsRefused() {
        assertThat(upload("a,b".getBytes(StandardCharsets.UTF_8))
                        .select("[role=alert]")
                        .text())
                .contains("save the map as .tmx or .tmj");
    }
}
