package fieldpost.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.FileSystemUtils;

class DatabaseWatchdogTest {
    /** Not a temporary folder: the library unpacks PostgreSQL once a run, and later tests may run this copy. */
    private static final Path FOLDER = Path.of("target", "database-watchdog-test");

    private final AtomicBoolean gaveUp = new AtomicBoolean();

    @Test
    void aKilledPostgresComesBackWithItsDataOrElseTheServerStops() throws IOException {
        FileSystemUtils.deleteRecursively(FOLDER.resolve("database/cluster"));
        try (var database = EmbeddedDatabase.open(FOLDER);
                var watchdog = new DatabaseWatchdog(database, () -> gaveUp.set(true));
                var pool = new HikariDataSource()) {
            pool.setJdbcUrl(database.getJdbcUrl());
            pool.setUsername(database.getUsername());
            pool.setPassword(database.getPassword());
            JdbcClient sql = JdbcClient.create(pool);
            sql.sql("create table last_words as select 'hold the village' as words")
                    .update();
            var postmaster =
                    new PostgresProcess(FOLDER.resolve("database/cluster").toRealPath());

            for (var kill : List.<Consumer<ProcessHandle>>of(ProcessHandle::destroyForcibly, ProcessHandle::destroy)) {
                ProcessHandle victim = postmaster.process().orElseThrow();
                kill.accept(victim);

                await().atMost(Duration.ofMinutes(2)).ignoreExceptions().untilAsserted(() -> {
                    assertThat(postmaster.process().orElseThrow()).isNotEqualTo(victim);
                    assertThat(sql.sql("select words from last_words")
                                    .query(String.class)
                                    .single())
                            .isEqualTo("hold the village");
                });
                // Waits for the watchdog: after a kill before it had seen the start, it would wait two minutes.
                database.restartIfDown();
            }
            assertThat(gaveUp).isFalse();

            Files.writeString(postmaster.cluster().resolve("postgresql.auto.conf"), "no_such_setting = 1\n");
            postmaster.process().orElseThrow().destroyForcibly();
            await().atMost(Duration.ofMinutes(2)).untilTrue(gaveUp);
        }
        assertThatThrownBy(() -> EmbeddedDatabase.open(FOLDER))
                .isInstanceOf(UnusableDataDir.class)
                .hasMessageContainingAll("PostgreSQL does not start", "contains errors");
    }
}
