package fieldpost.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.server.mail.RestoreHoldRepository;
import fieldpost.testing.TestDatabase;
import fieldpost.testing.TestGame;
import fieldpost.testing.TestServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class BackupTest {
    private static final TestServer SERVER = TestServer.shared();
    private static final String MANIFEST = "fieldpost-backup.properties";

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
        assertThat(new Operator(TestServer.database()).backUp(backup)).startsWith("0 Wrote");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanReadIt() throws IOException {
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void itGoesFromAnOutsideDatabaseToAnEmbeddedOneAndBack() throws IOException {
        var embedded = new Operator(folder.resolve("data"));
        Path second = folder.resolve("second.zip");
        assertThat(embedded.backUp(second)).startsWith("2 No backup was made").contains("holds no database");

        assertThat(embedded.restore(backup)).startsWith("0 Restored");
        try (var running = EmbeddedDatabase.open(folder.resolve("data"))) {
            assertThat(embedded.backUp(second)).startsWith("0 Wrote");
            assertThat(embedded.restore(backup))
                    .startsWith("2 Nothing was restored")
                    .contains("not empty");
            assertThat(running.getJdbcUrl()).isNotEqualTo(TestServer.database().url());
        }
        TestDatabase database = TestServer.database().another("restored");
        var operator = new Operator(database);
        try (var zip = FileSystems.newFileSystem(second)) {
            Files.writeString(zip.getPath("game.copy"), "\uFEFF" + Files.readString(zip.getPath("game.copy")));
            Files.move(
                    zip.getPath("orders.copy"),
                    Files.createDirectory(zip.getPath("zipped again")).resolve("orders.copy"));
        }
        assertThat(operator.restore(second)).startsWith("0 Restored");

        JdbcClient restored = database.sql();
        try (var zip = new ZipFile(backup.toFile())) {
            for (String table : tablesOf(database, SchemaRepository::inOrderOfFilling)) {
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
        TestDatabase database = TestServer.database().another("spoilt");
        var operator = new Operator(database);

        assertThat(operator.restore(folder.resolve("none.zip"))).contains("no such file");
        assertThat(operator.restore(Files.writeString(folder.resolve("text.zip"), "a letter")))
                .contains("is no backup");
        assertThat(operator.restore(with(MANIFEST, "format=2\nschema=99999"))).contains("a newer Fieldpost");
        assertThat(operator.restore(with(MANIFEST, "format=\\uX"))).contains("cannot be read");
        assertThat(operator.restore(with("orders.copy", ""))).contains("orders.copy has 0 whole lines in place of");
        assertThat(operator.restore(with("orders.copy", textOf("orders.copy").strip())))
                .contains("whole lines in place of");
        assertThat(operator.restore(with(MANIFEST, textOf(MANIFEST).replaceFirst("schema=.*", "schema=99999"))))
                .contains("a newer Fieldpost");
        assertThat(operator.restore(with(MANIFEST, textOf(MANIFEST).replaceFirst("rows.orders=.*", ""))))
                .contains("does not list the tables");
        assertThat(operator.restore(with("snapshot.copy", "x" + textOf("snapshot.copy"))))
                .startsWith("2 Nothing was restored: the database says")
                .hasLineCount(1);
        assertThat(new Operator(folder.resolve("text.zip")).restore(backup)).contains("cannot keep its data in");
        assertThat(operator.backUp(folder)).contains("is a folder");

        assertThat(tablesOf(database, SchemaRepository::all)).isEmpty();
        assertThat(operator.backUp(folder.resolve("empty.zip"))).contains("holds no Fieldpost");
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
            SERVER.bean(RestoreHoldRepository.class).lift();
        }
        assertThat(SERVER.mailTo(anna)).hasSize(1);
    }

    private static String textOf(String file) throws IOException {
        try (var zip = FileSystems.newFileSystem(backup)) {
            return Files.readString(zip.getPath(file));
        }
    }

    private static Path with(String file, String text) throws IOException {
        Path copy = Files.copy(backup, folder.resolve(file + ".zip"), StandardCopyOption.REPLACE_EXISTING);
        try (var zip = FileSystems.newFileSystem(copy)) {
            Files.writeString(zip.getPath(file), text);
        }
        return copy;
    }

    private static List<String> tablesOf(TestDatabase database, Function<SchemaRepository, List<String>> which) {
        return new JdbcTemplate(new DriverManagerDataSource(database.url(), database.user(), database.password()))
                .execute((Connection connection) -> which.apply(new SchemaRepository(connection)));
    }
}
