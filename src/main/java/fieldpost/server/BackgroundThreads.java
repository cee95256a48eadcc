package fieldpost.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadFactory;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.task.ThreadPoolTaskSchedulerCustomizer;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/**
 * Has background work give way to pages. It keeps a share of a busy core, so nothing starves. Jobs and Java's own
 * chores can fill a core for minutes, so they give way twice as far as the {@code @Scheduled} rounds of mail and deadlines.
 */
@Component
public record BackgroundThreads(FieldpostProperties settings) implements ThreadPoolTaskSchedulerCustomizer {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundThreads.class);
    private static final Path THIS_THREAD = Path.of("/proc/thread-self");
    private static final Path ALL_THREADS = Path.of("/proc/self/task");

    /** The optimising compiler, and the part of the collector that stops nobody. */
    private static final Pattern CHORES = Pattern.compile("C2 Compiler|G1 Conc");

    @Override
    public void customize(ThreadPoolTaskScheduler rounds) {
        rounds.setThreadFactory(named("round-", settings.backgroundNice()));
    }

    public ThreadFactory forJobs() {
        return named("job-", 2 * settings.backgroundNice());
    }

    /** Java may start more such threads later, but only where there are cores to spare. */
    @EventListener(ApplicationReadyEvent.class)
    void lowerChores() {
        if (settings.backgroundNice() > 0 && Files.exists(ALL_THREADS)) {
            try (Stream<Path> threads = Files.list(ALL_THREADS)) {
                threads.filter(BackgroundThreads::doesChores)
                        .forEach(thread -> renice(thread, 2 * settings.backgroundNice()));
            } catch (IOException hidden) {
                LOG.info("Java's compiler and collector will not give way to pages: {}", hidden.getMessage());
            }
        }
    }

    private static boolean doesChores(Path thread) {
        try {
            return CHORES.matcher(Files.readString(thread.resolve("comm"))).lookingAt();
        } catch (IOException ended) {
            return false;
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
    private static ThreadFactory named(String prefix, int nice) {
        var plain = new CustomizableThreadFactory(prefix);
        return work -> plain.newThread(() -> {
            if (nice > 0) {
                Thread.currentThread().setPriority(Thread.MIN_PRIORITY);
                renice(THIS_THREAD, nice);
            }
            work.run();
        });
    }

    /** On Linux, Java ignores a thread's priority, so the system is told. It takes more than 19 for 19. */
    private static void renice(Path thread, int nice) {
        if (!Files.exists(thread)) {
            return;
        }
        try {
            String id = thread.toRealPath().getFileName().toString();
            new ProcessBuilder("renice", "-n", Integer.toString(nice), "-p", id)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException missing) {
            LOG.info("Background work will not give way to pages: {}", missing.getMessage());
        }
    }
}
