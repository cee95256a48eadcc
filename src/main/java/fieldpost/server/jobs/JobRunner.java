package fieldpost.server.jobs;

import fieldpost.files.saves.Saves;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.SmartLifecycle;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/**
 * Serves jobs in turn, a slice at a time. It leaves one core to pages and turns, and holds no connection or lock while
 * it plays.
 */
@Component
final class JobRunner implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration SLICE = Duration.ofSeconds(1);
    private static final Duration IDLE = Duration.ofMillis(250);
    private static final int MOST_ATTEMPTS = 3;

    private final List<JobKind<?, ?>> jobKinds;
    private final JdbcClient sql;
    private final int hands;
    private @Nullable ScheduledExecutorService threads;

    private record Claim(UUID id, String kind, int attempts) {}

    JobRunner(List<JobKind<?, ?>> jobKinds, JdbcClient sql, @Value("${fieldpost.job-threads:0}") int hands) {
        this.jobKinds = jobKinds;
        this.sql = sql;
        this.hands = hands > 0 ? hands : Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A round catches all that it throws.
    public void start() {
        threads = Executors.newScheduledThreadPool(hands, new CustomizableThreadFactory("workshop-"));
        for (int hand = 0; hand < hands; hand++) {
            threads.scheduleWithFixedDelay(this::makeRound, 0, IDLE.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void stop() {
        if (threads != null) {
            threads.shutdownNow();
            threads = null;
        }
    }

    @Override
    public boolean isRunning() {
        return threads != null;
    }

    void makeRound() {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                Optional<Claim> next = claim();
                if (next.isEmpty()) {
                    return;
                }
                serve(next.get());
            }
        } catch (DataAccessException outage) {
            LOG.debug("The queue is out of reach; the lease will run out", outage);
        }
    }

    /** The job that has waited longest, where an urgent one counts as having waited ten seconds more. */
    private Optional<Claim> claim() {
        return sql.sql("""
                update job set leased_until = now() + interval '2 minutes', attempts = attempts + 1
                where id = (select id from job
                            where state = 'WAITING' and kind = any (?) and (leased_until is null or leased_until < now())
                            order by served_at - urgent::integer * interval '10 seconds'
                            limit 1 for update skip locked)
                returning id, kind, attempts""")
                .param(jobKinds.stream().map(JobKind::kind).toArray(String[]::new))
                .query((row, number) -> new Claim(row.getObject(1, UUID.class), row.getString(2), row.getInt(3)))
                .optional();
    }

    private void serve(Claim claim) {
        try {
            if (claim.attempts() > MOST_ATTEMPTS) {
                throw new IllegalStateException("No server has finished a slice of it.");
            }
            advance(
                    jobKinds.stream()
                            .filter(jobKind -> jobKind.kind().equals(claim.kind()))
                            .findFirst()
                            .orElseThrow(),
                    claim.id());
        } catch (DataAccessException outage) {
            throw outage;
        } catch (RuntimeException | StackOverflowError fault) {
            LOG.error("A {} failed", claim.kind(), fault);
            sql.sql("update job set state = 'FAILED' where id = ? and state = 'WAITING'")
                    .param(claim.id())
                    .update();
        }
    }

    private <I, T> void advance(JobKind<I, T> jobKind, UUID id) {
        Job<I, T> job = sql.sql("select * from job where id = ?")
                .param(id)
                .query((row, number) -> JobService.read(jobKind, row))
                .optional()
                .orElse(null);
        if (job == null) {
            return;
        }
        JobKind.Runner<T> runner = jobKind.prepare(job.input());
        long began = System.nanoTime();
        int done = job.done();
        T tally = runner.add(job.tally(), done++);
        while (done < job.runs() && System.nanoTime() - began < SLICE.toNanos()) {
            tally = runner.add(tally, done++);
        }
        // Nothing is stored if the job was cancelled, replaced or taken over meanwhile.
        sql.sql("""
                update job set done = ?, tally = ?::jsonb, state = ?, leased_until = null, attempts = 0, served_at = clock_timestamp()
                where id = ? and done = ? and state = 'WAITING'""")
                .params(done, Saves.write(tally), done < job.runs() ? "WAITING" : "DONE", id, job.done())
                .update();
    }
}
