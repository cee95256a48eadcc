package fieldpost.server.jobs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.FailureHandler.OnFailureRetryLater;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import fieldpost.server.BackgroundThreads;
import fieldpost.server.FieldpostProperties;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/**
 * Has db-scheduler serve the jobs in turn, a slice at a time. It leaves one core to pages and turns, and itself
 * holds no connection or lock while they play.
 */
@Component
final class JobRunner {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration SLICE = Duration.ofSeconds(1);

    /** Shorter, so that whoever waits has something to look at. */
    private static final Duration FIRST_SLICE = Duration.ofMillis(300);
    /** An urgent job counts as having waited this much longer. A strict priority could starve the others. */
    private static final Duration HEAD_START = Duration.ofSeconds(10);

    private static final Duration POLL = Duration.ofMillis(250);
    private static final int MOST_ATTEMPTS = 3;

    private final JobRepository jobs;
    private final SoloShare soloShare;
    private final Scheduler scheduler;

    JobRunner(List<JobKind<?, ?>> kinds, JobRepository jobs, DataSource database, FieldpostProperties settings) {
        int spareCores = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
        int threads = settings.jobThreads() > 0 ? settings.jobThreads() : spareCores;
        this.jobs = jobs;
        this.soloShare = new SoloShare(threads);
        this.scheduler = Scheduler.create(
                        new TransactionAwareDataSourceProxy(database),
                        kinds.stream().<Task<?>>map(this::task).toList())
                .threads(threads)
                .executorService(Executors.newFixedThreadPool(threads, new BackgroundThreads(settings).forJobs()))
                // Take a job as soon as a thread is free and no sooner, or it could get ahead of an urgent one.
                .pollUsingLockAndFetch(0.99, 1)
                .pollingInterval(POLL)
                .enableImmediateExecution()
                .heartbeatInterval(Duration.ofSeconds(20))
                .shutdownMaxWait(Duration.ofSeconds(5))
                .build();
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        scheduler.start();
    }

    @PreDestroy
    void stop() {
        scheduler.stop();
    }

    /** As part of the caller's transaction. */
    void schedule(JobKind<?, ?> kind, UUID job) {
        scheduler.scheduleIfNotExists(
                new TaskInstance<Void>(kind.traits().name(), job.toString()),
                placeInLine(kind, jobs.isOfSoloGame(job)));
    }

    private Task<Void> task(JobKind<?, ?> kind) {
        return Tasks.custom(kind.traits().name(), Void.class)
                .onDeadExecutionRevive()
                .onFailure(new OnFailureRetryLater<>(Duration.ofMinutes(2)))
                .execute((job, context) -> {
                    Optional<Instant> again =
                            takeTurn(kind, UUID.fromString(job.getId()), context.getExecution().consecutiveFailures);
                    return (slice, queue) -> again.ifPresentOrElse(at -> queue.reschedule(slice, at), queue::remove);
                });
    }

    /** Its next place in line, unless it is over. */
    private Optional<Instant> takeTurn(JobKind<?, ?> kind, UUID id, int failures) {
        if (!jobs.isOfSoloGame(id)) {
            soloShare.noteOtherSlice();
            return serve(kind, id, failures) ? Optional.of(placeInLine(kind, false)) : Optional.empty();
        }
        if (!soloShare.take(jobs.anyOtherThanSoloIsInLine())) {
            return Optional.of(Instant.now().plus(POLL));
        }
        try {
            return serve(kind, id, failures) ? Optional.of(placeInLine(kind, true)) : Optional.empty();
        } finally {
            soloShare.giveBack();
        }
    }

    private static Instant placeInLine(JobKind<?, ?> kind, boolean solo) {
        return Instant.now().minus(kind.traits().urgent() && !solo ? HEAD_START : Duration.ZERO);
    }

    /** Whether runs are left. */
    private <I, T> boolean serve(JobKind<I, T> kind, UUID id, int failures) {
        try {
            if (failures >= MOST_ATTEMPTS) {
                throw new IllegalStateException("No server has finished a slice of it.");
            }
            return jobs.findWaiting(kind, id)
                    .map(job -> playSlice(kind, id, job))
                    .orElse(false);
        } catch (DataAccessException | TransactionException | CancellationException outage) {
            throw outage;
        } catch (RuntimeException | StackOverflowError fault) {
            LOG.error("A {} failed", kind.traits().name(), fault);
            jobs.fail(id);
            return false;
        }
    }

    private <I, T> boolean playSlice(JobKind<I, T> kind, UUID id, Job<I, T> job) {
        JobKind.Runner<T> runner = kind.prepare(job.input());
        long began = System.nanoTime();
        int done = job.done();
        Duration slice = done == 0 ? FIRST_SLICE : SLICE;
        T tally = runner.add(job.tally(), done++);
        while (done < job.runs() && System.nanoTime() - began < slice.toNanos()) {
            tally = runner.add(tally, done++);
        }
        jobs.advance(id, job, done, tally);
        return done < job.runs();
    }
}
