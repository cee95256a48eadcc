package fieldpost.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.testing.TestProperties;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class BackgroundThreadsTest {
    /** Counted from the field after the thread's name. */
    private static final int NICE_FIELD = 16;

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBackgroundThreadGivesWayAndNoOtherDoes() throws IOException {
        int own = nice();
        var threads = new BackgroundThreads(TestProperties.of(Map.of("background-nice", "10")));
        ExecutorService background = Executors.newSingleThreadExecutor(threads.forJobs());
        try {
            await().atMost(Duration.ofSeconds(60))
                    .until(() -> background.submit(BackgroundThreadsTest::nice).get() == 19);
        } finally {
            background.shutdown();
        }
        assertThat(nice()).isEqualTo(own);
    }

    private static int nice() throws IOException {
        String status = Files.readString(Path.of("/proc/thread-self/stat"));
        return Integer.parseInt(status.substring(status.lastIndexOf(')') + 2).split(" ", -1)[NICE_FIELD]);
    }
}
