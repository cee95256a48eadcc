package fieldpost.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

class EmbeddedDatabaseTest {
    /** Not a {@link TempDir}: the library unpacks PostgreSQL once a run, and later tests may run this copy. */
    private static final Path FOLDER = Path.of("target", "embedded-database-test");

    @BeforeAll
    static void startAfresh() throws IOException {
        FileSystemUtils.deleteRecursively(FOLDER);
    }

    @Test
    void writesThroughToDiskAndListensOnlyOnLoopback() throws IOException {
        try (var database = EmbeddedDatabase.open(FOLDER)) {
            assertThat(sql(database)
                            .sql("select name || '=' || setting from pg_settings")
                            .query(String.class)
                            .list())
                    .contains("fsync=on", "synchronous_commit=on", "full_page_writes=on")
                    .contains("listen_addresses=127.0.0.1", "unix_socket_directories=");
            assertThat(sql(database)
                            .sql("select upper('é')")
                            .query(String.class)
                            .single())
                    .isEqualTo("É");
        }
    }

    @Test
    void letsNobodyInWithoutThePassword() throws IOException {
        try (var database = EmbeddedDatabase.open(FOLDER)) {
            assertThatThrownBy(() -> DriverManager.getConnection(database.getJdbcUrl(), "postgres", "postgres"))
                    .hasMessageContaining("password authentication failed");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsItsFolderFromOtherUsers() throws IOException {
        EmbeddedDatabase.open(FOLDER).close();

        assertThat(Files.getPosixFilePermissions(FOLDER.resolve("database")))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void refusesAFolderThatIsInUse() throws IOException {
        try (var first = EmbeddedDatabase.open(FOLDER)) {
            assertThatThrownBy(() -> EmbeddedDatabase.open(FOLDER))
                    .hasMessageStartingWith("Another Fieldpost is using");
            assertThat(sql(first).sql("select 1").query(Integer.class).single()).isOne();
        }
    }

    @Test
    void refusesTheDataOfAnotherMajorVersion(@TempDir Path old) throws IOException {
        Files.writeString(
                Files.createDirectories(old.resolve("database/cluster")).resolve("PG_VERSION"), "16\n");

        assertThatThrownBy(() -> EmbeddedDatabase.open(old)).hasMessageContaining("holds data of PostgreSQL 16");
    }

    @Test
    void startsAgainWithItsDataAfterItsOwnerIsKilled() throws Exception {
        Process owner = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Doomed.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(owner.waitFor()).isEqualTo(Doomed.STATUS);
        assertThat(FOLDER.resolve("database/cluster/postmaster.pid")).exists();

        try (var database = EmbeddedDatabase.open(FOLDER)) {
            assertThat(sql(database)
                            .sql("select words from last_words")
                            .query(String.class)
                            .single())
                    .isEqualTo("hold the village");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void hasOneSocketOnLoopbackAndRefusesTls() throws IOException {
        try (var database = EmbeddedDatabase.open(FOLDER)) {
            var postmaster =
                    new PostgresProcess(FOLDER.resolve("database/cluster").toRealPath());
            Path process = Path.of("/proc/" + postmaster.process().orElseThrow().pid());
            List<String> sockets = new ArrayList<>();
            try (var descriptors = Files.newDirectoryStream(process.resolve("fd"))) {
                for (Path descriptor : descriptors) {
                    sockets.add(Files.readSymbolicLink(descriptor).toString());
                }
            }
            sockets.removeIf(target -> !target.startsWith("socket:"));
            String listening = "0100007F:%04X 00000000:0000 0A"
                    .formatted(Integer.parseInt(postmaster.port().orElseThrow()));

            assertThat(Files.readAllLines(process.resolve("net/tcp")).stream()
                            .filter(line -> line.contains(listening))
                            .map(line -> "socket:[" + line.strip().split(" +")[9] + "]"))
                    .isNotEmpty()
                    .containsExactlyElementsOf(sockets);
            assertThatThrownBy(() -> DriverManager.getConnection(
                            database.getJdbcUrl() + "?sslmode=require", "postgres", database.getPassword()))
                    .hasMessageContaining("does not support SSL");
        }
    }

    @Test
    void startsPastAnOldNumberThatAnotherProcessHasAndLeavesThatAlone(@TempDir Path other) throws IOException {
        EmbeddedDatabase.open(FOLDER).close();
        Path cluster = FOLDER.resolve("database/cluster").toRealPath();
        Process bystander = new ProcessBuilder("sort", "-", cluster.toString()).start();
        try (var neighbour = EmbeddedDatabase.open(other)) {
            String neighbours = Files.readString(other.resolve("database/cluster/postmaster.pid"));
            for (String stale : List.of(bystander.pid() + "\n" + cluster + "\n", neighbours, "\0\0\0\0")) {
                Files.writeString(cluster.resolve("postmaster.pid"), stale);

                try (var database = EmbeddedDatabase.open(FOLDER)) {
                    assertThat(sql(database)
                                    .sql("select 1")
                                    .query(Integer.class)
                                    .single())
                            .isOne();
                }
            }
            assertThat(bystander.isAlive()).isTrue();
            assertThat(sql(neighbour).sql("select 1").query(Integer.class).single())
                    .isOne();
        } finally {
            bystander.destroy();
        }
    }

    private static JdbcClient sql(EmbeddedDatabase database) {
        return JdbcClient.create(
                new DriverManagerDataSource(database.getJdbcUrl(), database.getUsername(), database.getPassword()));
    }

    static final class Doomed {
        static final int STATUS = 42;

        public static void main(String[] args) throws IOException {
            sql(EmbeddedDatabase.open(FOLDER))
                    .sql("create table last_words as select 'hold the village' as words")
                    .update();
            Runtime.getRuntime().halt(STATUS);
        }
    }
}
