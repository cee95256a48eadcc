package fieldpost.server.database;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Optional;
import java.util.UUID;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A durable PostgreSQL in a folder of its own. */
public final class EmbeddedDatabase implements JdbcConnectionDetails, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);
    private static final String MAJOR_VERSION = "18";
    private static final String USER = "postgres";

    private final FileChannel lock;
    private final PostgresProcess postmaster;
    private final PostgresLauncher launcher;
    private final int port;
    private EmbeddedPostgres postgres;

    private EmbeddedDatabase(FileChannel lock, PostgresProcess postmaster, PostgresLauncher launcher)
            throws IOException {
        this.lock = lock;
        this.postmaster = postmaster;
        this.launcher = launcher;
        postmaster.stop();
        this.postgres = launcher.start(PostgresLauncher.ANY_PORT);
        this.port = postgres.getPort();
    }

    /** The folder that a setting names. */
    static Path dataDir(String setting) {
        try {
            return Path.of(setting);
        } catch (InvalidPathException unspeakable) {
            throw new UnusableDataDir(
                    "Java cannot name the folder %s in this locale (%s): %s."
                            .formatted(setting, System.getProperty("native.encoding"), unspeakable.getReason()),
                    "Set LC_ALL to a UTF-8 locale that is installed, or FIELDPOST_DATA_DIR to another folder.");
        }
    }

    /** Starts the database that {@code dataDir} holds, making one if it holds none. */
    public static EmbeddedDatabase open(Path dataDir) throws IOException {
        Path folder = folderIn(dataDir);
        Path cluster = folder.resolve("cluster");
        FileChannel lock = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
        try {
            claim(lock, dataDir);
            requireOwnVersion(cluster);
            return new EmbeddedDatabase(
                    lock, new PostgresProcess(cluster), new PostgresLauncher(folder, password(folder, cluster)));
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** On the same port, so that a pool of connections finds it again. */
    synchronized void restartIfDown() throws IOException {
        if (lock.isOpen() && !postmaster.isServing()) {
            LOG.warn("PostgreSQL has stopped, and is started again.");
            stop();
            postmaster.stop();
            postgres = launcher.start(port);
            LOG.info("PostgreSQL is back.");
        }
    }

    /** Whether {@code dataDir} holds a database. */
    static boolean exists(Path dataDir) {
        return Files.exists(dataDir.resolve("database/cluster/PG_VERSION"));
    }

    /** The way into the database of a Fieldpost that is running on {@code dataDir}, if one is. */
    static Optional<DataSource> running(Path dataDir) throws IOException {
        Optional<String> port = new PostgresProcess(dataDir.resolve("database/cluster")).port();
        if (port.isEmpty()) {
            return Optional.empty();
        }
        String password = Files.readString(dataDir.resolve("database/password")).strip();
        var source = new DriverManagerDataSource(url(port.get()), USER, password);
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
            // A link may lead to a name that the locale cannot spell.
            return dataDir(privateFolder(dataDir.resolve("database")).toString());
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

    @Override
    public String getJdbcUrl() {
        return url(String.valueOf(port));
    }

    @Override
    public String getUsername() {
        return USER;
    }

    @Override
    public String getPassword() {
        return launcher.password();
    }

    @Override
    public synchronized void close() throws IOException {
        try (lock) {
            stop();
        }
    }

    private void stop() throws IOException {
        postmaster.forgetIfDead();
        postgres.close();
    }
}
