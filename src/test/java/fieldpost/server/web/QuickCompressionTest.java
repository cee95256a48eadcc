package fieldpost.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.testing.Person;
import fieldpost.testing.TestGame;
import fieldpost.testing.WebPage;
import org.junit.jupiter.api.Test;

class QuickCompressionTest {
    @Test
    void aSeatsPageIsCompressedAndKeepsItsSecurityHeaders() {
        TestGame game = TestGame.nightWatch();
        Person player = game.seat("watch");
        game.start();

        WebPage page = player.open(game.path("/seats/watch"));

        assertThat(page.text()).contains("Opening report");
        assertThat(page.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(page.header("Content-Length"))
                .as("Tomcat's own compression gives none")
                .isNotEmpty();
        assertThat(page.header("Vary")).contains("Accept-Encoding");
        assertThat(page.header("Content-Security-Policy")).contains("default-src 'none'");
        assertThat(page.header("Cache-Control")).contains("no-store");
    }
}
