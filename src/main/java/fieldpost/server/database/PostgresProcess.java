package fieldpost.server.database;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * PostgreSQL's main process, as a cluster's {@code postmaster.pid} tells of it. After a crash the number in that file
 * may belong to any process at all. Change anything only while holding the folder's lock.
 */
record PostgresProcess(Path cluster) {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresProcess.class);
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final int PID_LINE = 0;
    private static final int PORT_LINE = 3;
    private static final int STATUS_LINE = 7;

    Optional<String> port() throws IOException {
        return line(PORT_LINE);
    }

    /** One that was told to stop takes no new clients, but would wait for ever for the pool's. */
    boolean isServing() throws IOException {
        return process().isPresent() && !line(STATUS_LINE).equals(Optional.of("stopping"));
    }

    /** Stops the one that a killed Fieldpost leaves running, which would keep the next from starting. */
    void stop() throws IOException {
        Optional<ProcessHandle> orphan = process();
        // A clean shutdown, and a prompt one since its clients are dead. pg_ctl would refuse to run as root.
        orphan.ifPresent(ProcessHandle::destroy);
        long start = System.nanoTime();
        while (process().isPresent()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new UnusableDataDir(
                        "An earlier run left PostgreSQL running as process "
                                + orphan.orElseThrow().pid() + ", and it does not stop.",
                        "Close any program that is connected to it, then start again.");
            }
            pause();
        }
        forgetIfDead();
    }

    /**
     * PostgreSQL would not start while any process has the file's number, and {@code pg_ctl} would signal that process.
     * Its shared memory still keeps a second PostgreSQL off the cluster.
     */
    void forgetIfDead() throws IOException {
        if (process().isEmpty() && Files.deleteIfExists(pidFile())) {
            LOG.warn("PostgreSQL was not shut down in good order, and left {}. That file is removed.", pidFile());
        }
    }

    Optional<ProcessHandle> process() throws IOException {
        return line(PID_LINE)
                .filter(line -> line.matches("\\d{1,18}"))
                .flatMap(line -> ProcessHandle.of(Long.parseLong(line)))
                .filter(this::isOnThisCluster);
    }

    /** Windows tells no process's arguments. A process that has ended tells not even its program. */
    private boolean isOnThisCluster(ProcessHandle process) {
        ProcessHandle.Info info = process.info();
        String program = info.command().orElse("");
        return program.matches(".*[/\\\\]postgres(\\.exe| \\(deleted\\))?")
                && info.arguments()
                        .map(arguments -> List.of(arguments).contains(cluster.toString()))
                        .orElseGet(() -> program.startsWith(
                                cluster.resolveSibling("programs").toString()));
    }

    /** A power cut may leave any bytes in the file. */
    private Optional<String> line(int number) throws IOException {
        if (!Files.isDirectory(cluster)) {
            return Optional.empty();
        }
        try {
            return Files.readAllLines(pidFile(), StandardCharsets.ISO_8859_1).stream()
                    .skip(number)
                    .findFirst()
                    .map(String::strip);
        } catch (NoSuchFileException stopped) {
            return Optional.empty();
        }
    }

    private Path pidFile() {
        return cluster.resolve("postmaster.pid");
    }

    private static void pause() throws InterruptedIOException {
        try {
            Thread.sleep(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while PostgreSQL was stopping");
        }
    }
}
