package fieldpost.database;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** The postmaster that a killed Fieldpost leaves running, and that would keep the next one from starting. */
final class Orphan {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private Orphan() {}

    /** Call only while holding the folder's lock, which shows that no living Fieldpost owns the postmaster. */
    static void stop(Path cluster) throws IOException {
        Path pidFile = cluster.resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        Optional<ProcessHandle> postmaster = Files.readString(pidFile)
                .lines()
                .limit(1)
                .filter(line -> line.matches("\\d{1,18}"))
                .flatMap(line -> ProcessHandle.of(Long.parseLong(line)).stream())
                .filter(process -> serves(process, cluster))
                .findFirst();
        if (postmaster.isPresent()) {
            // A clean shutdown, and a prompt one since its clients are dead. pg_ctl would refuse to run as root.
            postmaster.get().destroy();
            awaitExit(postmaster.get(), pidFile);
        }
    }

    /** After a reboot the number in the file may belong to any process at all. */
    private static boolean serves(ProcessHandle process, Path cluster) {
        ProcessHandle.Info info = process.info();
        String program = info.command().orElse("");
        boolean onThisFolder = info.commandLine().orElse("").contains(cluster.toString())
                || Path.of(program).startsWith(cluster.resolveSibling("programs"));
        return onThisFolder && program.matches(".*[/\\\\]postgres(\\.exe)?");
    }

    private static void awaitExit(ProcessHandle postmaster, Path pidFile) throws InterruptedIOException {
        long start = System.nanoTime();
        // In a container with no init, an ended process stays "alive"; its file goes all the same.
        while (postmaster.isAlive() && Files.exists(pidFile)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new UnusableDataDir(
                        "An earlier run left PostgreSQL running as process " + postmaster.pid()
                                + ", and it does not stop.",
                        "Close any program that is connected to it, then start again.");
            }
            try {
                Thread.sleep(100);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted while PostgreSQL was stopping");
            }
        }
    }
}
