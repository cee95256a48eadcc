package fieldpost.server.editor;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import fieldpost.tiny.Patrols;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class LibraryTest {
    private final TestServer server = TestServer.shared();
    private final Person referee = server.newReferee();

    @Test
    void aFileGoesInAndOutUnchangedAndIsPlayed() {
        WebPage file = upload(Patrols.scenario());

        assertThat(file.follow("Download it").source()).isEqualTo(Patrols.scenario());
        assertThat(file.press("Start a game").path()).endsWith("/desk/house-rules");
    }

    @Test
    void editsAreUndoneAndRedoneAndANewOneEndsTheRedoing() {
        WebPage page = save(save(upload("title: One"), "title: Two"), "title: Three");

        page = page.press("Undo").press("Undo").press("Undo");
        assertThat(page.select("h1").text()).isEqualTo("One");
        assertThat(page.select("#history button[disabled]").text()).isEqualTo("Undo Start a game");
        page = save(page.press("Redo"), "title: Four").press("Redo");
        assertThat(page.select("h1").text()).isEqualTo("Four");
        assertThat(page.press("Undo").select("h1").text()).isEqualTo("Two");
    }

    @Test
    void aStaleOrBrokenTextIsRefusedAndKept() {
        WebPage stale = upload("title: One");
        WebPage fresh = save(stale, "title: Two");

        WebPage overtaken = save(stale, "title: <b>Mine</b>");
        assertThat(overtaken.text()).contains("changed in another window");
        assertThat(overtaken.textOf("text")).isEqualTo("title: <b>Mine</b>");
        WebPage broken = save(fresh, "title: [");
        assertThat(broken.text()).contains("this is not YAML");
        assertThat(broken.textOf("text")).isEqualTo("title: [");
    }

    @Test
    void aScenarioIsItsAuthorsAloneUntilHeDeletesIt() {
        WebPage file = upload("title: Secret plan");
        referee.open("/scenarios").press("Copy");

        assertThat(server.newReferee().open("/scenarios").text()).doesNotContain("Secret plan");
        assertThat(file.press("Delete it for good").select("td a").eachText()).containsExactly("Copy of Secret plan");
    }

    private WebPage upload(String text) {
        referee.open("/scenarios")
                .attach("file", text.getBytes(StandardCharsets.UTF_8))
                .press("Open it");
        return referee.open(
                referee.open("/scenarios").select("td a").attr("href").replace("/map", "/file"));
    }

    private static WebPage save(WebPage page, String text) {
        return page.fill("text", text).press("Save the text");
    }
}
