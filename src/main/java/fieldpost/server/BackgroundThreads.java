package fieldpost.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.task.ThreadPoolTaskSchedulerCustomizer;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/**
 * Makes the threads of jobs and of {@code @Scheduled} rounds, which give way to pages. They keep a share of a busy core, so
 * nothing starves.
 */
@Component
public record BackgroundThreads(FieldpostProperties settings) implements ThreadPoolTaskSchedulerCustomizer {
    private static final Logger LOG = LoggerFactory.getLogger(BackgroundThreads.class);
    private static final Path THIS_THREAD = Path.of("/proc/thread-self");

    @Override
    public void customize(ThreadPoolTaskScheduler rounds) {
        rounds.setThreadFactory(named("round-"));
    }

    public ThreadFactory named(String prefix) {
        var plain = new CustomizableThreadFactory(prefix);
        return work -> plain.newThread(() -> {
            if (settings.backgroundNice() > 0) {
                giveWay();
            }
            work.run();
        });
    }

    /** On Linux, Java ignores a thread's priority, so the system is told. */
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on it.
    private void giveWay() {
        Thread.currentThread().setPriority(Thread.MIN_PRIORITY);
        if (!Files.exists(THIS_THREAD)) {
            return;
        }
        try {
            String id = THIS_THREAD.toRealPath().getFileName().toString();
            new ProcessBuilder("renice", "-n", Integer.toString(settings.backgroundNice()), "-p", id)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException missing) {
            LOG.info("Background work will not give way to pages: {}", missing.getMessage());
        }
    }
}
