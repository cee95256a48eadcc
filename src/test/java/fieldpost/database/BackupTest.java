package fieldpost.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.Fieldpost;
import fieldpost.cli.Commands;
import fieldpost.outbox.Hold;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.mock.env.MockEnvironment;

class BackupTest {
    private static final TestServer SERVER = TestServer.shared();

    @TempDir
    private static Path folder;

    private static Path backup;

    @BeforeAll
    static void backUpARunningServer() {
        TestGame game = TestGame.nightWatch();
        game.invite("watch");
        game.start()
                .order("watch", "walk w1 to 0302 # café\t\\N\n\\.")
                .resolve()
                .publish();
        SERVER.awaitCourier();
        backup = folder.resolve("backup.zip");
        assertThat(run(outside(serversUrl()), "backup", backup)).startsWith("0 Wrote");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadIt() throws IOException {
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void itGoesFromAnOutsideDatabaseToAnEmbeddedOneAndBack() throws IOException {
        var embedded = new MockEnvironment()
                .withProperty("fieldpost.data-dir", folder.resolve("data").toString());
        Path second = folder.resolve("second.zip");
        assertThat(run(embedded, "backup", second))
                .startsWith("2 No backup was made")
                .contains("holds no database");

        assertThat(run(embedded, "restore", backup)).startsWith("0 Restored");
        try (var running = EmbeddedDatabase.open(folder.resolve("data"))) {
            assertThat(run(embedded, "backup", second)).startsWith("0 Wrote");
            assertThat(run(embedded, "restore", backup))
                    .startsWith("2 Nothing was restored")
                    .contains("not empty");
            assertThat(running.getJdbcUrl()).isNotEqualTo(serversUrl());
        }
        String url = newDatabase("restored");
        assertThat(run(outside(url), "restore", second)).startsWith("0 Restored");

        JdbcClient restored = client(url);
        try (var zip = new ZipFile(backup.toFile())) {
            for (String table : new Tables(restored).inOrderOfFilling()) {
                long rows = new String(
                                zip.getInputStream(zip.getEntry(table + ".copy"))
                                        .readAllBytes(),
                                StandardCharsets.UTF_8)
                        .lines()
                        .count();
                assertThat(restored.sql("select count(*) from " + table)
                                .query(Long.class)
                                .single())
                        .as(table)
                        .isEqualTo(table.equals("hold") ? 1 : rows);
            }
        }
        assertThat(restored.sql("select text from orders").query(String.class).list())
                .anyMatch(text -> text.contains("café\t\\N\n\\."));
        assertThat(restored.sql(
                                "insert into journal_entry (game_id, turn, made_at, text) select id, 0, now(), '' from game")
                        .update())
                .isPositive();
    }

    @Test
    void aDamagedOrNewerBackupLeavesTheDatabaseEmpty() throws IOException {
        String url = newDatabase("spoilt");

        assertThat(run(outside(url), "restore", folder.resolve("none.zip"))).contains("no such file");
        assertThat(run(outside(url), "restore", Files.writeString(folder.resolve("text.zip"), "a letter")))
                .contains("is no backup");
        assertThat(run(outside(url), "restore", with("fieldpost-backup.properties", "format=1\nschema=99999")))
                .contains("a newer Fieldpost");
        assertThat(run(outside(url), "restore", with("snapshot.copy", "half a row")))
                .startsWith("2 Nothing was restored: the database says");

        assertThat(new Tables(client(url)).all()).isEmpty();
        assertThat(run(outside(url), "backup", folder.resolve("empty.zip"))).contains("holds no Fieldpost");
        assertThat(folder).isDirectoryNotContaining("glob:**{partial,empty.zip}");
    }

    @Test
    void aHeldServerSendsNoMailUntilItIsReleased() {
        SERVER.sql().sql("insert into hold values (now())").update();
        String anna;
        try {
            anna = TestGame.nightWatch().invite("watch");
            await().during(Duration.ofMillis(500))
                    .until(() -> SERVER.sql()
                            .sql("select state from mail where recipient = ?")
                            .param(anna)
                            .query(String.class)
                            .single()
                            .equals("WAITING"));
        } finally {
            SERVER.bean(Hold.class).lift();
        }
        assertThat(SERVER.mailTo(anna)).hasSize(1);
    }

    private static Path with(String file, String text) throws IOException {
        Path copy = Files.copy(backup, folder.resolve(file + ".zip"));
        try (var zip = FileSystems.newFileSystem(copy)) {
            Files.writeString(zip.getPath(file), text);
        }
        return copy;
    }

    private static String setting(String name) {
        return SERVER.bean(Environment.class).getProperty("spring.datasource." + name);
    }

    private static String serversUrl() {
        return setting("url");
    }

    private static String newDatabase(String name) {
        SERVER.sql().sql("create database " + name).update();
        return serversUrl().replaceFirst("/[^/]*$", "/" + name);
    }

    private static JdbcClient client(String url) {
        return JdbcClient.create(new DriverManagerDataSource(url, setting("username"), setting("password")));
    }

    private static MockEnvironment outside(String url) {
        return new MockEnvironment()
                .withProperty("spring.datasource.url", url)
                .withProperty("spring.datasource.username", setting("username"))
                .withProperty("spring.datasource.password", setting("password"));
    }

    /** The exit status, and all that was printed. */
    private static String run(MockEnvironment settings, String command, Path file) {
        var said = new StringWriter();
        var out = new PrintWriter(said);
        return Commands.run(Fieldpost.SYSTEMS, BackupCommands.all(() -> settings), out, out, command, file.toString())
                + " " + said;
    }
}
