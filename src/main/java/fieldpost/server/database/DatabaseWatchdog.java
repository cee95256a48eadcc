package fieldpost.server.database;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Starts the embedded PostgreSQL again when it dies. It has its own thread, since Spring's may all be waiting for it. */
final class DatabaseWatchdog implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseWatchdog.class);

    /** A dead PostgreSQL's workers keep the next one out until they have noticed. */
    private static final int MOST_ATTEMPTS = 5;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("database-watchdog-"));
    private final EmbeddedDatabase database;
    private final Runnable giveUp;
    private int failures;

    @SuppressWarnings("FutureReturnValueIgnored") // A look catches all that it throws.
    DatabaseWatchdog(EmbeddedDatabase database, Runnable giveUp) {
        this.database = database;
        this.giveUp = giveUp;
        thread.scheduleWithFixedDelay(this::look, 0, 500, TimeUnit.MILLISECONDS);
    }

    private void look() {
        try {
            database.restartIfDown();
            failures = 0;
        } catch (IOException | RuntimeException fault) {
            LOG.error("{}", fault.getMessage());
            if (++failures == MOST_ATTEMPTS) {
                LOG.error("Fieldpost cannot go on without its database, and stops.");
                close();
                giveUp.run();
            }
        }
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
