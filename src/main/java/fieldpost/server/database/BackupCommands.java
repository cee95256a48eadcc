package fieldpost.server.database;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.flywaydb.core.api.FlywayException;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.PropertyResolver;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The two commands that need the database. They find it by the server's own settings, but start no server. */
public final class BackupCommands {
    private static final int UNUSABLE = 2;

    private BackupCommands() {}

    public static List<Object> all() {
        return all(BackupCommands::serversSettings);
    }

    static List<Object> all(Supplier<PropertyResolver> settings) {
        return List.of(new Backup(settings), new Restore(settings));
    }

    private static PropertyResolver serversSettings() {
        LoggingSystem.get(BackupCommands.class.getClassLoader()).setLogLevel(null, LogLevel.OFF);
        var settings = new StandardEnvironment();
        ConfigurationPropertySources.attach(settings);
        ConfigDataEnvironmentPostProcessor.applyTo(settings);
        return settings;
    }

    @Command(name = "backup", description = "Writes the whole database to a file. The server may be running.")
    static final class Backup extends OnDatabase {
        Backup(Supplier<PropertyResolver> settings) {
            super(settings, "No backup was made");
        }

        @Override
        void beforeOpening(Path dataDir) throws IOException {
            if (!EmbeddedDatabase.exists(dataDir)) {
                throw new IOException(dataDir.toAbsolutePath()
                        + " holds no database. Set FIELDPOST_DATA_DIR or SPRING_DATASOURCE_URL as for the server");
            }
        }

        @Override
        String work(DataSource database, Path file) throws IOException, SQLException {
            BackupFile.write(database, file, Instant.now());
            return "Wrote %s (%,d bytes). It holds every game's secrets.".formatted(file, Files.size(file));
        }
    }

    @Command(name = "restore", description = "Fills an empty database from a backup. Mail and deadlines start held.")
    static final class Restore extends OnDatabase {
        Restore(Supplier<PropertyResolver> settings) {
            super(settings, "Nothing was restored");
        }

        @Override
        String work(DataSource database, Path file) throws IOException, SQLException {
            return "Restored the backup of %s. Start the server: mail and deadlines are held until you lift the hold at /admin."
                    .formatted(BackupFile.restore(database, file).truncatedTo(ChronoUnit.SECONDS));
        }
    }

    private abstract static class OnDatabase implements Callable<Integer> {
        private final Supplier<PropertyResolver> settings;
        private final String otherwise;

        @Parameters(paramLabel = "FILE", description = "The backup, a zip file.")
        private Path file = Path.of("");

        @CommandLine.Spec
        private CommandLine.Model.CommandSpec spec = CommandLine.Model.CommandSpec.create();

        OnDatabase(Supplier<PropertyResolver> settings, String otherwise) {
            this.settings = settings;
            this.otherwise = otherwise;
        }

        abstract String work(DataSource database, Path file) throws IOException, SQLException;

        void beforeOpening(Path dataDir) throws IOException {}

        @Override
        public Integer call() {
            if (Files.isDirectory(file)) {
                return refuse(file + " is a folder. Name a file, such as fieldpost.zip.");
            }
            try {
                spec.commandLine().getOut().println(connectAndWork(settings.get()));
                return 0;
            } catch (UnusableDataDir fault) {
                return refuse(fault.getMessage() + " " + fault.remedy());
            } catch (NoSuchFileException fault) {
                return refuse("there is no such file or folder as " + file + ".");
            } catch (AccessDeniedException fault) {
                return refuse("permission is denied for " + fault.getFile() + ".");
            } catch (IOException fault) {
                return refuse(fault.getMessage() + ".");
            } catch (SQLException | DataAccessException | FlywayException fault) {
                String said = NestedExceptionUtils.getMostSpecificCause(fault).getMessage();
                return refuse("the database says: " + String.valueOf(said).replaceAll("\\s*\\n\\s*", " "));
            }
        }

        private String connectAndWork(PropertyResolver settings) throws IOException, SQLException {
            String url = settings.getProperty("spring.datasource.url", "");
            if (!url.isBlank()) {
                return work(
                        new DriverManagerDataSource(
                                url,
                                settings.getProperty("spring.datasource.username", ""),
                                settings.getProperty("spring.datasource.password", "")),
                        file);
            }
            Path dataDir = EmbeddedDatabase.dataDir(settings.getRequiredProperty("fieldpost.data-dir"));
            beforeOpening(dataDir);
            Optional<DataSource> running = EmbeddedDatabase.running(dataDir);
            if (running.isPresent()) {
                return work(running.get(), file);
            }
            try (var embedded = EmbeddedDatabase.open(dataDir)) {
                return work(
                        new DriverManagerDataSource(
                                embedded.getJdbcUrl(), embedded.getUsername(), embedded.getPassword()),
                        file);
            }
        }

        private int refuse(String cause) {
            spec.commandLine().getErr().println(otherwise + ": " + cause);
            return UNUSABLE;
        }
    }
}
