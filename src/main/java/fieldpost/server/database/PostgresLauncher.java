package fieldpost.server.database;

import static java.util.stream.Collectors.joining;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Starts PostgreSQL through a library that is made for tests. Left alone, that would skip {@code fsync}, trust any local
 * login, delete the data on close, and wait in silence for a PostgreSQL that has given up.
 */
record PostgresLauncher(Path folder, String password) {
    static final int ANY_PORT = 0;

    private static final String GAVE_UP = "pg_ctl: could not start server";

    @SuppressWarnings("FutureReturnValueIgnored") // If the log cannot be read, the library's own wait ends the start.
    EmbeddedPostgres start(int port) throws IOException {
        long logged = Files.exists(log()) ? Files.size(log()) : 0;
        ScheduledExecutorService starter = Executors.newSingleThreadScheduledExecutor();
        ScheduledExecutorService reader = Executors.newSingleThreadScheduledExecutor();
        try {
            var started = CompletableFuture.supplyAsync(() -> launch(port), starter);
            reader.scheduleWithFixedDelay(
                    () -> {
                        if (logSince(logged).contains(GAVE_UP)) {
                            // The library stops waiting when it is interrupted, and returns as if all were well.
                            starter.shutdownNow();
                        }
                    },
                    0,
                    100,
                    TimeUnit.MILLISECONDS);
            EmbeddedPostgres postgres = started.join();
            if (starter.isShutdown()) {
                postgres.close();
                throw failure(logged, GAVE_UP);
            }
            return postgres;
        } catch (CompletionException fault) {
            throw failure(logged, String.valueOf(fault.getMessage()));
        } finally {
            starter.shutdown();
            reader.shutdown();
        }
    }

    private UnusableDataDir failure(long logged, String otherwise) {
        String said = logSince(logged)
                .lines()
                .filter(line -> line.matches(".*(FATAL|PANIC|error|postgres): .*"))
                .map(line -> line.replaceFirst(".*(FATAL|PANIC): +", ""))
                .distinct()
                .collect(joining("; "));
        return new UnusableDataDir(
                "PostgreSQL does not start: " + (said.isEmpty() ? otherwise : said) + ".",
                "Its own account is in " + log() + ".");
    }

    private String logSince(long logged) {
        try (InputStream log = Files.exists(log()) ? Files.newInputStream(log()) : InputStream.nullInputStream()) {
            log.skipNBytes(logged);
            return new String(log.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private Path log() {
        return folder.resolve("postgres.log");
    }

    private EmbeddedPostgres launch(int port) {
        Redirect log = Redirect.appendTo(log().toFile());
        try {
            return EmbeddedPostgres.builder()
                    .setOverrideWorkingDirectory(folder.resolve("programs").toFile())
                    .setDataDirectory(folder.resolve("cluster"))
                    .setPort(port)
                    .setCleanDataDirectory(false)
                    .setRegisterShutdownHook(false)
                    .setPGStartupWait(Duration.ofMinutes(2))
                    .setOutputRedirector(log)
                    .setErrorRedirector(log)
                    .setServerConfig("fsync", "on")
                    .setServerConfig("synchronous_commit", "on")
                    .setServerConfig("listen_addresses", "127.0.0.1")
                    .setServerConfig("unix_socket_directories", "")
                    // Its OpenSSL is past its end of life.
                    .setServerConfig("ssl", "off")
                    // The "locale" entries go straight to initdb, which is the only way to give it a password.
                    .setLocaleConfig("auth", "scram-sha-256")
                    .setLocaleConfig("pwfile", folder.resolve("password").toString())
                    .setLocaleConfig("locale", "C")
                    .setLocaleConfig("locale-provider", "builtin")
                    .setLocaleConfig("builtin-locale", "C.UTF-8")
                    .setConnectConfig("password", password)
                    .start();
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
    }
}
