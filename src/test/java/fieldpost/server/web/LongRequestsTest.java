package fieldpost.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.Person;
import fieldpost.testing.Program;
import fieldpost.testing.TestGame;
import fieldpost.testing.WebPage;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongRequestsTest {
    private final TestGame game = TestGame.nightWatch();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            POST | /api/games                                 | application/yaml | 5000000 | 5 MB
            PUT  | /api/games/ID/turns/1/orders/watch         | text/plain       | 262144  | 256 KB
            PUT  | /api/games/ID/seats/watch                  | application/json | 65536   | 64 KB
            """)
    void theApiRefusesALongBodyWithOrWithoutItsLength(
            String method, String route, String type, int limit, String cause) {
        Program referee = Program.of(game.start().refereesAddress());
        String path = route.replace("ID", game.desk().game().toString());
        byte[] body = " ".repeat(limit + 1).getBytes(StandardCharsets.UTF_8);

        for (var sent : List.of(
                BodyPublishers.ofByteArray(body), BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))) {
            var answer = referee.call(method, path, type, sent);
            assertThat(answer.statusCode()).isEqualTo(413);
            assertThat(answer.body()).contains(cause);
        }
    }

    @Test
    void longOrdersFromTheFormComeBackAsTyped() {
        Person anna = game.seat("watch");
        game.start();
        String text = "x\n".repeat(150_000);

        WebPage page = anna.post(game.path("/seats/watch/orders"), Map.of("turn", "1", "version", "0", "text", text));

        assertThat(page.status()).isEqualTo(413);
        assertThat(page.text()).contains("256 KB");
        assertThat(page.textOf("text").length()).isEqualTo(text.length());
    }

    @Test
    void aLongScenarioIsRefusedByTheFormAsAFileAndAsText() {
        Person referee = game.signInReferee();

        for (int length : List.of(5_000_001, 20_000_000)) {
            WebPage asFile = referee.open("/games/new")
                    .attach("file", "#".repeat(length).getBytes(StandardCharsets.UTF_8))
                    .press("Use this scenario");
            WebPage asText = referee.post("/games/new", Map.of("text", "x".repeat(length)));

            assertThat(List.of(asFile, asText)).allSatisfy(page -> {
                assertThat(page.status()).isEqualTo(413);
                assertThat(page.select("main p").text()).contains("5 MB");
            });
        }
    }
}
