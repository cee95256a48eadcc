package fieldpost.server.editor.imports;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.Person;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class SpreadsheetControllerTest {
    private static final String UNITS = """
            Side;Formation;Id;Type;Hex;Name
            German;1st Battalion;a1;Rifle platoon;412;<b>Eins</b>
            French;Chars;k1;mortar;1510;
            """;

    private final Person referee = TestServer.shared().newReferee();
    private final String editor = blank();

    @Test
    void aSheetIsPreviewedAppliedAndUndoneAsOneEdit() {
        String before = file();
        WebPage preview = send(UNITS);
        assertThat(preview.select("#preview").text())
                .contains("a1 (1st Battalion)", "Hex 0412", "<b>Eins</b>", "becomes German");
        assertThat(file()).isEqualTo(before);

        WebPage applied = preview.press("Apply these changes");
        assertThat(applied.text())
                .contains("Imported: 3 added, 2 changed and 1 removed")
                .doesNotContain("Not playable");
        assertThat(referee.open(editor + "/sheets/download?csv=units").source())
                .contains("\"a1\",\"rifle-platoon\",\"0412\"");

        applied.press("Undo");
        assertThat(file()).isEqualTo(before);
    }

    @Test
    void aPreviewThatHasBeenOvertakenIsShownAfresh() {
        WebPage stale = send(UNITS);
        send(UNITS.replace("412", "413")).press("Apply these changes");

        WebPage again = stale.press("Apply these changes");
        assertThat(again.text()).contains("changed in another window", "Hex 0413 → 0412");
        assertThat(file()).contains("0413");
    }

    @Test
    void pastedRowsWithFaultsAreGivenBack() {
        String rows = UNITS.replace(';', '\t').replace("412", "9999");
        WebPage page = referee.open(editor + "/sheets").fill("pasted", rows).press("Preview");

        assertThat(page.select("#faults").text()).contains("Pasted rows, cell E2", "9999");
        assertThat(page.textOf("pasted")).isEqualTo(rows);
        assertThat(page.text()).doesNotContain("Apply these changes");
    }

    private String blank() {
        referee.open("/scenarios").press("Start blank");
        return referee.open("/scenarios").select("td a").attr("href").replace("/map", "");
    }

    private WebPage send(String csv) {
        return referee.open(editor + "/sheets")
                .attach("file", csv.getBytes(StandardCharsets.UTF_8))
                .press("Preview");
    }

    private String file() {
        return referee.open(editor + "/download").source();
    }
}
