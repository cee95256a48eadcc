package fieldpost.server.editor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Terrain;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.server.editor.map.MapDraft;
import fieldpost.testing.Person;
import fieldpost.testing.WebPage;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A referee at the Map tab of one scenario, without scripts. */
public record EditorSession(Person referee, String path) {

    public static EditorSession of(Person referee, byte[] file) {
        WebPage page = referee.open("/scenarios").attach("file", file).press("Open it");
        assertThat(page.path()).as(page.text()).endsWith("/map");
        return new EditorSession(referee, page.path().replace("/map", ""));
    }

    public static EditorSession of(Person referee, String text) {
        return of(referee, text.getBytes(UTF_8));
    }

    public WebPage page() {
        return referee.open(path + "/map");
    }

    /** Names and values in turn. */
    public WebPage send(String route, String... fields) {
        return referee.post(
                path + route,
                IntStream.range(0, fields.length / 2)
                        .boxed()
                        .collect(Collectors.toMap(i -> fields[2 * i], i -> fields[2 * i + 1])));
    }

    /** Gives what the page has to say of it. */
    public String edit(String route, String... fields) {
        WebPage page = send(route, fields);
        assertThat(page.status()).as(page.select(".notice.error").text()).isEqualTo(200);
        return page.select("header .notice.success").text();
    }

    public String refusal(String route, String... fields) {
        String before = text();
        WebPage page = send(route, fields);
        assertThat(page.status()).isBetween(400, 499);
        assertThat(text()).isEqualTo(before);
        return page.select("header .notice.error").text();
    }

    public String text() {
        return referee.open(path + "/file").textOf("text");
    }

    public HexMap map() {
        return MapDraft.of(ScenarioDraft.of(text())).map();
    }

    public String where(Terrain terrain) {
        HexMap map = map();
        return map.grid()
                .label(Area.of(map.grid().whole().stream()
                        .filter(hex -> map.terrain(hex).equals(terrain))
                        .toList()));
    }
}
