package fieldpost.server.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.files.saves.Saves;
import fieldpost.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JobServiceTest {
    private final TestServer server = TestServer.shared();
    private final JobService jobs = server.bean(JobService.class);
    private final List<String> played = new ArrayList<>();
    private final Counting balance = new Counting(false);
    private final Counting rehearsal = new Counting(true);
    private Runnable meanwhile = () -> {};

    /** The server's own workshop does not know these kinds, and leaves them alone. */
    private final class Counting implements JobKind<String, String> {
        private final String kind = "count " + UUID.randomUUID();
        private final boolean urgent;

        Counting(boolean urgent) {
            this.urgent = urgent;
        }

        @Override
        public String kind() {
            return kind;
        }

        @Override
        public Class<String> inputType() {
            return String.class;
        }

        @Override
        public Class<String> tallyType() {
            return String.class;
        }

        @Override
        public boolean isUrgent() {
            return urgent;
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
        IntStream.range(0, JobService.MOST_WAITING).forEach(each -> jobs.submit(balance, scope("s" + each), "x", 1));

        assertThat(jobs.submit(balance, scope("one more"), "x", 1)).isFalse();
        assertThat(jobs.submit(balance, scope("s0"), "y", 1)).isTrue();
        assertThat(jobs.submit(rehearsal, scope("one more"), "x", 1)).isTrue();
        assertThat(jobs.find(balance, scope("s0")).orElseThrow().input()).isEqualTo("y");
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
    void aDeadServersJobGoesOnWhereItWasOnceItsLeaseRunsOut() {
        jobs.submit(balance, scope("a"), "long", 4);
        server.sql()
                .sql(
                        "update job set done = 2, tally = ?::jsonb, leased_until = now() + interval '1 hour' where kind = ?")
                .params(Saves.write("LO"), balance.kind())
                .update();
        serve();
        assertThat(played).isEmpty();

        server.sql()
                .sql("update job set leased_until = now() - interval '1 second' where kind = ?")
                .param(balance.kind())
                .update();
        serve();

        assertThat(jobs.find(balance, scope("a")).orElseThrow().tally()).isEqualTo("LOng");
    }

    private void serve() {
        new JobRunner(List.of(balance, rehearsal), server.sql(), 1).makeRound();
    }

    private static JobScope scope(String key) {
        return new JobScope(key, null, null);
    }
}
