package fieldpost.released;

import static fieldpost.released.Release.MESSAGE;
import static fieldpost.released.Release.ORDERS;
import static fieldpost.released.Release.RULING;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.Program;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.json.JSONException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.skyscreamer.jsonassert.JSONAssert;
import org.skyscreamer.jsonassert.JSONCompareMode;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a release exported opens, shows its history, and plays on. */
class KeptGamesTest {

    static Stream<Path> archives() {
        return Release.all().stream().flatMap(release -> release.archives().stream());
    }

    @ParameterizedTest
    @MethodSource("archives")
    void anArchive(Path archive) throws IOException, JSONException {
        TestServer server = TestServer.shared();
        String referee = server.appointReferee();
        WebPage desk = server.signIn(referee)
                .open("/games/new")
                .attach("archive", Files.readAllBytes(archive))
                .press("Import the game");
        assertThat(desk.text()).contains("Turn 3 is open for orders");

        JsonNode told = JsonMapper.shared().readTree(Release.reportOf(archive));
        String side = told.get("side").asString();
        String reports = "/api" + desk.path().replace("/desk", "/turns/%d/reports/") + side;
        Program script = Program.of(referee);
        // Fields may have been added since.
        JSONAssert.assertEquals(
                told.toString(), script.get(reports.formatted(2)).body(), JSONCompareMode.STRICT_ORDER);
        playOn(desk);
        assertThat(script.get(reports.formatted(3)).body()).contains(RULING);
    }

    private static void playOn(WebPage desk) {
        assertThat(desk.follow("Turns").status()).isEqualTo(200);
        assertThat(desk.follow("Messages").text()).contains(MESSAGE);
        assertThat(desk.follow("Journal").text()).contains("A misread order.");
        WebPage review = desk.press("Resolve turn 3");
        assertThat(review.text()).contains(ORDERS);
        assertThat(review.press("Publish turn 3").text()).contains("Turn 4 is open for orders");
    }
}
