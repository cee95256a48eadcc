package fieldpost.server.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fieldpost.files.saves.Saves;
import fieldpost.testing.TestDatabase;
import fieldpost.testing.TestProperties;
import fieldpost.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class JobServiceTest {
    private static final TestDatabase DATABASE = TestServer.database().another("job_queue");
    private static final DataSource SOURCE =
            new DriverManagerDataSource(DATABASE.url(), DATABASE.user(), DATABASE.password());

    private final JdbcClient sql = DATABASE.sql();
    private final TransactionTemplate inTransaction = new TransactionTemplate(new JdbcTransactionManager(SOURCE));
    private final List<String> played = new CopyOnWriteArrayList<>();
    private final Counting balance = new Counting(false);
    private final Counting rehearsal = new Counting(true);
    private final JobRepository repository = new JobRepository(JdbcClient.create(SOURCE));
    private final JobRunner runner = new JobRunner(
            List.of(balance, rehearsal), repository, SOURCE, TestProperties.of(Map.of("job-threads", "1")));
    private final JobService jobs = new JobService(repository, runner);
    private Runnable meanwhile = () -> {};

    @BeforeAll
    static void migrate() {
        Flyway.configure().dataSource(SOURCE).load().migrate();
    }

    @AfterEach
    void emptyTheQueue() {
        runner.stop();
        sql.sql("truncate job, scheduled_tasks").update();
    }

    private final class Counting implements JobKind<String, String> {
        private final String kind = "count " + UUID.randomUUID();
        private final boolean urgent;

        Counting(boolean urgent) {
            this.urgent = urgent;
        }

        @Override
        public Traits<String, String> traits() {
            return new Traits<>(kind, String.class, String.class, urgent);
        }

        @Override
        public Runner<String> prepare(String input) {
            played.add(input);
            meanwhile.run();
            return (soFar, run) -> Objects.toString(soFar, "") + input.charAt(run);
        }
    }

    @Test
    void anUrgentJobGoesFirstAndEachIsTalliedRunByRun() {
        jobs.submit(balance, scope("a"), "long", 4);
        jobs.submit(rehearsal, scope("a"), "short", 3);

        serve();

        assertThat(played).containsExactly("short", "long");
        assertThat(jobs.find(rehearsal, scope("a"))).contains(new Job<>(Job.State.DONE, 3, 3, "short", "sho"));
    }

    @Test
    void theQueueIsBoundedAndAScopeReplacesItsOwnJob() {
        inTransaction.executeWithoutResult(transaction -> IntStream.range(0, JobService.MOST_WAITING)
                .forEach(each -> jobs.submit(balance, scope("s" + each), "x", 1)));

        assertThat(jobs.submit(balance, scope("one more"), "x", 1)).isFalse();
        assertThat(jobs.submit(balance, scope("s0"), "y", 1)).isTrue();
        assertThat(jobs.submit(rehearsal, scope("one more"), "x", 1)).isTrue();
        assertThat(jobs.find(balance, scope("s0")).orElseThrow().input()).isEqualTo("y");
    }

    @Test
    void soloGamesNeitherFillTheQueueNorGetTwoSlicesInARowWhileAnotherJobWaits() {
        UUID solo = soloGame();
        inTransaction.executeWithoutResult(transaction -> IntStream.range(0, JobService.MOST_WAITING)
                .forEach(each -> jobs.submit(rehearsal, new JobScope("s" + each, solo, null), "solo", 1)));
        assertThat(jobs.submit(rehearsal, new JobScope("one more", solo, null), "solo", 1))
                .isFalse();
        assertThat(jobs.submit(rehearsal, scope("a"), "urgent", 1)).isTrue();
        jobs.submit(balance, scope("a"), "last", 1);

        runner.start();
        await().until(() -> played.size() >= 4);

        assertThat(played).startsWith("urgent", "solo", "last", "solo");
    }

    @Test
    void soloGamesGetHalfTheThreads() {
        var share = new SoloShare(4);
        assertThat(List.of(share.take(false), share.take(false), share.take(false)))
                .containsExactly(true, true, false);
        share.giveBack();
        assertThat(share.take(false)).isTrue();
    }

    private UUID soloGame() {
        return sql.sql("""
                with owner as (insert into account (id, email) values (gen_random_uuid(), 'solo@example.org') returning id)
                insert into game (id, title, referee_id, scenario, seed, phase, turn, last_turn, revision, created_at, solo)
                select id, '', id, '{}', '', 'OPEN', 0, 1, 0, now(), true from owner returning id""").query(UUID.class).single();
    }

    @Test
    void whatIsCancelledInMidSliceStaysCancelled() {
        jobs.submit(balance, scope("a"), "long", 4);
        meanwhile = () -> jobs.cancel(balance, scope("a"));

        serve();

        assertThat(jobs.find(balance, scope("a"))).contains(new Job<>(Job.State.CANCELLED, 0, 4, "long", null));
    }

    @Test
    void aJobThatThrowsFailsAlone() {
        jobs.submit(balance, scope("a"), "x", 2);
        jobs.submit(balance, scope("b"), "y", 1);

        serve();

        assertThat(jobs.find(balance, scope("a")).orElseThrow().state()).isEqualTo(Job.State.FAILED);
        assertThat(jobs.find(balance, scope("b")).orElseThrow().tally()).isEqualTo("y");
    }

    @Test
    void aJobIsQueuedOnlyIfItsTransactionCommits() {
        inTransaction.executeWithoutResult(transaction -> {
            jobs.submit(balance, scope("a"), "x", 1);
            transaction.setRollbackOnly();
        });

        assertThat(queued()).isZero();
    }

    @Test
    void aDeadServersJobGoesOnWhereItWas() {
        jobs.submit(balance, scope("a"), "long", 4);
        sql.sql("update job set done = 2, tally = ?::jsonb")
                .param(Saves.write("LO"))
                .update();
        leaveToADeadServer(0);

        serve();

        assertThat(jobs.find(balance, scope("a")).orElseThrow().tally()).isEqualTo("LOng");
    }

    @Test
    void aJobOnWhichThreeServersDiedFails() {
        jobs.submit(balance, scope("a"), "long", 4);
        leaveToADeadServer(2);

        serve();

        assertThat(played).isEmpty();
        assertThat(jobs.find(balance, scope("a")).orElseThrow().state()).isEqualTo(Job.State.FAILED);
    }

    private void leaveToADeadServer(int earlierDeaths) {
        sql.sql("""
                update scheduled_tasks
                set picked = true, last_heartbeat = now() - interval '3 minutes', consecutive_failures = ?""").param(earlierDeaths).update();
    }

    private void serve() {
        runner.start();
        await().until(() -> queued() == 0);
    }

    private int queued() {
        return sql.sql("select count(*) from scheduled_tasks")
                .query(Integer.class)
                .single();
    }

    private static JobScope scope(String key) {
        return new JobScope(key, null, null);
    }
}
