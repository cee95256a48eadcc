package fieldpost.testing;

import fieldpost.server.database.EmbeddedDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** The one PostgreSQL that all tests share: in a container if this machine runs Docker, and embedded otherwise. */
public record TestDatabase(String url, String user, String password) {

    static TestDatabase start() {
        // Asking Testcontainers whether Docker is there may send it to other hosts.
        return Files.exists(Path.of("/var/run/docker.sock")) ? inContainer() : embedded();
    }

    /** Makes an empty database in the same PostgreSQL. */
    public TestDatabase another(String name) {
        sql().sql("create database " + name).update();
        return new TestDatabase(url.replaceFirst("/[^/]*$", "/" + name), user, password);
    }

    public JdbcClient sql() {
        return JdbcClient.create(new DriverManagerDataSource(url, user, password));
    }

    private static TestDatabase inContainer() {
        var postgres = new PostgreSQLContainer("postgres:18");
        postgres.start();
        return new TestDatabase(postgres.getJdbcUrl(), postgres.getUsername(), postgres.getPassword());
    }

    private static TestDatabase embedded() {
        try {
            Path folder = Files.createTempDirectory("fieldpost-test-");
            var postgres = EmbeddedDatabase.open(folder);
            // Spring runs these after it has closed its servers.
            SpringApplication.getShutdownHandlers().add(() -> remove(postgres, folder));
            var database = new TestDatabase(postgres.getJdbcUrl(), postgres.getUsername(), postgres.getPassword());
            // Tests of crashes have databases of their own, so a commit here need not wait for the disk. Nor need each
            // connection hash the password 4,096 times.
            database.sql().sql("""
    alter role current_user set synchronous_commit = off;
    set scram_iterations = 1;
    alter role current_user password '%s'""".formatted(database.password())).update();
            return database;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void remove(EmbeddedDatabase postgres, Path folder) {
        try {
            postgres.close();
            FileSystemUtils.deleteRecursively(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
