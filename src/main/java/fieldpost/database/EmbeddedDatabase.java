package fieldpost.database;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * A durable PostgreSQL in a folder of its own. The library that starts it is made for tests: left alone it would skip
 * {@code fsync}, trust any local login and delete the data on close.
 */
public final class EmbeddedDatabase implements JdbcConnectionDetails, Closeable {
    private static final String MAJOR_VERSION = "18";
    private static final String USER = "postgres";
    private static final int PORT_LINE = 3;

    private final FileChannel lock;
    private final EmbeddedPostgres postgres;
    private final String password;

    private EmbeddedDatabase(FileChannel lock, EmbeddedPostgres postgres, String password) {
        this.lock = lock;
        this.postgres = postgres;
        this.password = password;
    }

    /** Starts the database that {@code dataDir} holds, making one if it holds none. */
    public static EmbeddedDatabase open(Path dataDir) throws IOException {
        Path folder = folderIn(dataDir);
        Path cluster = folder.resolve("cluster");
        FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
        try {
            claim(lock, dataDir);
            requireOwnVersion(cluster);
            Orphan.stop(cluster);
            String password = password(folder, cluster);
            return new EmbeddedDatabase(lock, start(folder, cluster, password), password);
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Whether {@code dataDir} holds a database. */
    static boolean exists(Path dataDir) {
        return Files.exists(dataDir.resolve("database/cluster/PG_VERSION"));
    }

    /** The way into the database of a Fieldpost that is running on {@code dataDir}, if one is. */
    static Optional<DataSource> running(Path dataDir) throws IOException {
        Path pidFile = dataDir.resolve("database/cluster/postmaster.pid");
        List<String> lines = Files.exists(pidFile) ? Files.readAllLines(pidFile) : List.of();
        if (lines.size() <= PORT_LINE) {
            return Optional.empty();
        }
        String password = Files.readString(dataDir.resolve("database/password")).strip();
        var source = new DriverManagerDataSource(url(lines.get(PORT_LINE).strip()), USER, password);
        try {
            source.getConnection().close();
            return Optional.of(source);
        } catch (SQLException leftByACrash) {
            return Optional.empty();
        }
    }

    private static String url(String port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    private static Path folderIn(Path dataDir) throws IOException {
        try {
            return privateFolder(dataDir.resolve("database"));
        } catch (FileSystemException unwritable) {
            throw new UnusableDataDir(
                    "Fieldpost cannot keep its data in " + dataDir.toAbsolutePath() + ".",
                    "Set FIELDPOST_DATA_DIR to a folder that this user owns or may make.");
        }
    }

    private static Path privateFolder(Path path) throws IOException {
        Path folder = Files.createDirectories(path).toRealPath();
        var posix = Files.getFileAttributeView(folder, PosixFileAttributeView.class);
        if (posix != null) {
            posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
        }
        return folder;
    }

    private static void claim(FileChannel lock, Path dataDir) throws IOException {
        boolean taken;
        try {
            taken = lock.tryLock() == null;
        } catch (OverlappingFileLockException byThisProcess) {
            taken = true;
        }
        if (taken) {
            throw new UnusableDataDir(
                    "Another Fieldpost is using " + dataDir.toAbsolutePath() + ".",
                    "Stop it, or set FIELDPOST_DATA_DIR to another folder.");
        }
    }

    private static void requireOwnVersion(Path cluster) throws IOException {
        Path file = cluster.resolve("PG_VERSION");
        String found = Files.exists(file) ? Files.readString(file).strip() : MAJOR_VERSION;
        if (!found.equals(MAJOR_VERSION)) {
            throw new UnusableDataDir(
                    "%s holds data of PostgreSQL %s, and this Fieldpost brings %s."
                            .formatted(cluster, found, MAJOR_VERSION),
                    "Make a backup with the Fieldpost that wrote it, and restore that into a new folder.");
        }
    }

    private static String password(Path folder, Path cluster) throws IOException {
        Path file = folder.resolve("password");
        if (!Files.exists(cluster.resolve("PG_VERSION"))) {
            Files.writeString(file, UUID.randomUUID().toString(), CREATE, WRITE, TRUNCATE_EXISTING, SYNC);
        }
        return Files.readString(file).strip();
    }

    private static EmbeddedPostgres start(Path folder, Path cluster, String password) throws IOException {
        Redirect log = Redirect.appendTo(folder.resolve("postgres.log").toFile());
        return EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(folder.resolve("programs").toFile())
                .setDataDirectory(cluster)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setPGStartupWait(Duration.ofMinutes(2))
                .setOutputRedirector(log)
                .setErrorRedirector(log)
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                // The "locale" entries go straight to initdb, which is the only way to give it a password.
                .setLocaleConfig("auth", "scram-sha-256")
                .setLocaleConfig("pwfile", folder.resolve("password").toString())
                .setLocaleConfig("locale", "C")
                .setLocaleConfig("locale-provider", "builtin")
                .setLocaleConfig("builtin-locale", "C.UTF-8")
                .setConnectConfig("password", password)
                .start();
    }

    @Override
    public String getJdbcUrl() {
        return url(String.valueOf(postgres.getPort()));
    }

    @Override
    public String getUsername() {
        return USER;
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            postgres.close();
        }
    }
}
