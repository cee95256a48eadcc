package fieldpost.game;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.format.TextFile;
import fieldpost.testing.TestServer;
import fieldpost.testing.WebPage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A change to a stored record fails here until {@code Saves} can upgrade what is already in people's databases. */
class StoredGamesTest {
    private final TestServer server = TestServer.shared();

    @ParameterizedTest
    @ValueSource(strings = "format-1")
    void aGameOfEachFormatOpensAndPlaysOn(String format) {
        server.sql()
                .sql(TextFile.bundled("games/" + format + ".sql").orElseThrow())
                .update();

        WebPage desk = server.signIn(format + "@example.org").open("/").follow("Referee’s desk");

        assertThat(desk.follow("Turns").text()).contains("The wind blows at force 3.");
        assertThat(desk.follow("Turns").follow("The Watch").text()).contains("Keep the smugglers from the inn.");
        assertThat(desk.press("Resolve turn 1").press("Publish turn 1").text()).contains("Turn 2 is open for orders");
    }
}
