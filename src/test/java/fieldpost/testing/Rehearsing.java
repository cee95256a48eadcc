package fieldpost.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;

/** Waits for the server's workshop. */
public final class Rehearsing {
    private Rehearsing() {}

    /** The rehearsal's page, once no run is left. */
    public static WebPage finished(Person player, WebPage started) {
        assertThat(started.status()).isEqualTo(200);
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .until(() -> player.open(started.path() + "/progress").source().contains("false"));
        return player.open(started.path());
    }
}
