package fieldpost.server.database;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.sql.DataSource;
import org.apache.commons.io.input.BOMInputStream;
import org.flywaydb.core.Flyway;

/**
 * A whole database as a zip: a manifest, and each table as PostgreSQL's {@code COPY} writes it. The embedded database
 * has no {@code pg_dump}, and this way a backup of either kind can be restored into the other.
 */
final class BackupFile {
    private static final String MANIFEST = "fieldpost-backup.properties";
    private static final String FORMAT = "1";
    private static final String ROWS = "rows.";

    private BackupFile() {}

    /** Of one moment, while the server goes on. The file appears whole or not at all, and only its owner can read it. */
    static void write(DataSource database, Path file, Instant now) throws IOException, SQLException {
        Path partial = Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), ".backup-", ".partial");
        try (Connection connection = database.getConnection();
                var out = new FileOutputStream(partial.toFile());
                var zip = new ZipOutputStream(out)) {
            connection.setAutoCommit(false);
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            var tables = new SchemaRepository(connection);
            if (!tables.all().contains(SchemaRepository.HISTORY)) {
                throw new IOException("that database holds no Fieldpost");
            }
            var manifest = new Properties();
            manifest.setProperty("format", FORMAT);
            manifest.setProperty("made", now.toString());
            manifest.setProperty("schema", tables.version());
            for (String table : tables.inOrderOfFilling()) {
                zip.putNextEntry(new ZipEntry(table + ".copy"));
                long rows = tables.copyOut(table, zip);
                manifest.setProperty(ROWS + table, String.valueOf(rows));
            }
            zip.putNextEntry(new ZipEntry(MANIFEST));
            manifest.store(zip, null);
            zip.finish();
            out.getFD().sync();
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /**
     * Fills an empty database, or leaves it empty. It gets the schema of the backup's day, which the next start
     * migrates like any other. Returns when the backup was made.
     */
    static Instant restore(DataSource database, Path file) throws IOException, SQLException {
        // Windows writes the name of a folder in the code page of DOS.
        try (var zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            Properties manifest = manifestOf(zip);
            String schema = manifest.getProperty("schema");
            if (!isEmpty(database)) {
                throw new IOException("the database is not empty. Name a new FIELDPOST_DATA_DIR, or a new database");
            }
            if (!FORMAT.equals(manifest.getProperty("format")) || !knows(database, schema)) {
                throw new IOException("a newer Fieldpost made this backup. Restore it with that one");
            }
            requireWhole(zip, manifest);
            Flyway flyway = Flyway.configure()
                    .dataSource(database)
                    .target(schema)
                    .cleanDisabled(false)
                    .load();
            try {
                flyway.migrate();
                return fill(database, zip, manifest);
            } catch (IOException | SQLException | RuntimeException fault) {
                flyway.clean();
                throw fault;
            }
        } catch (ZipException | EOFException fault) {
            throw new IOException("the file is damaged, or is no backup (" + fault.getMessage() + ")", fault);
        }
    }

    private static boolean isEmpty(DataSource database) throws SQLException {
        try (Connection connection = database.getConnection()) {
            return new SchemaRepository(connection).all().isEmpty();
        }
    }

    private static boolean knows(DataSource database, String schema) {
        return Arrays.stream(
                        Flyway.configure().dataSource(database).load().info().all())
                .anyMatch(migration -> migration.getVersion().getVersion().equals(schema));
    }

    private static Instant fill(DataSource database, ZipFile zip, Properties manifest)
            throws IOException, SQLException {
        Instant made = Instant.parse(manifest.getProperty("made"));
        try (Connection connection = database.getConnection()) {
            connection.setAutoCommit(false);
            var tables = new SchemaRepository(connection);
            List<String> order = tables.inOrderOfFilling();
            // A migration may have put rows in.
            tables.truncate(order);
            if (!tablesIn(manifest).containsAll(order)) {
                throw new ZipException(MANIFEST + " does not list the tables of its schema");
            }
            for (String table : order) {
                try (InputStream rows = open(zip, table + ".copy")) {
                    tables.copyIn(table, rows);
                }
                tables.windCounters(table);
            }
            tables.putOnHold(made);
            connection.commit();
        }
        return made;
    }

    /** A file that was cut and zipped again has a good checksum, so its lines are counted too. */
    private static void requireWhole(ZipFile zip, Properties manifest) throws IOException {
        for (String table : tablesIn(manifest)) {
            String found = String.valueOf(linesIn(zip, table + ".copy"));
            String written = manifest.getProperty(ROWS + table).strip();
            if (!found.equals(written)) {
                throw new ZipException("%s.copy has %s whole lines in place of %s".formatted(table, found, written));
            }
        }
    }

    private static Set<String> tablesIn(Properties manifest) {
        return manifest.stringPropertyNames().stream()
                .filter(key -> key.startsWith(ROWS))
                .map(key -> key.substring(ROWS.length()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Throws if the file fails its checksum. */
    private static long linesIn(ZipFile zip, String name) throws IOException {
        ZipEntry entry = entry(zip, name);
        long lines = 0;
        try (var content = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
            byte[] block = new byte[65_536];
            for (int length = content.read(block); length >= 0; length = content.read(block)) {
                for (int at = 0; at < length; at++) {
                    lines += block[at] == '\n' ? 1 : 0;
                }
            }
            if (content.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(name + " fails its checksum");
            }
        }
        return lines;
    }

    private static Properties manifestOf(ZipFile zip) throws IOException {
        linesIn(zip, MANIFEST);
        var manifest = new Properties();
        try (InputStream text = open(zip, MANIFEST)) {
            manifest.load(new ByteArrayInputStream(text.readNBytes(100_000)));
            if (FORMAT.equals(manifest.getProperty("format"))) {
                Instant.parse(manifest.getProperty("made", ""));
            }
        } catch (IllegalArgumentException | DateTimeParseException unreadable) {
            manifest.clear();
        }
        if (!manifest.getProperty("format", "").matches("\\d+")
                || !manifest.getProperty("schema", "").matches("\\d+")) {
            throw new ZipException(MANIFEST + " cannot be read");
        }
        return manifest;
    }

    /** Without a byte-order mark, which PostgreSQL would take for a part of the first value. */
    private static InputStream open(ZipFile zip, String name) throws IOException {
        return BOMInputStream.builder()
                .setInputStream(zip.getInputStream(entry(zip, name)))
                .get();
    }

    /** It may be in a folder, as after zipping it again. */
    private static ZipEntry entry(ZipFile zip, String name) throws ZipException {
        List<? extends ZipEntry> found = zip.stream()
                .filter(entry -> ("/" + entry.getName().replace('\\', '/')).endsWith("/" + name))
                .toList();
        if (found.size() != 1) {
            throw new ZipException(name + (found.isEmpty() ? " is missing" : " is in it more than once"));
        }
        return found.get(0);
    }
}
