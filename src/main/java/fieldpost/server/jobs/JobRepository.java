package fieldpost.server.jobs;

import fieldpost.files.saves.Saves;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** What each job is to do, and how far it has come. */
@Repository
record JobRepository(JdbcClient sql) {

    /** Holds off other callers until the transaction ends. */
    int countOthersWaiting(JobKind<?, ?> kind, JobScope scope) {
        sql.sql("select pg_advisory_xact_lock(hashtext('job queue'))").query().listOfRows();
        return sql.sql("""
                select count(*) from job j left join game g on g.id = j.game_id
                where j.state = 'WAITING' and j.kind = ? and j.scope <> ?
                    and (g.solo is true) = exists (select from game where id = ? and solo)""")
                .params(kind.traits().name(), key(kind, scope))
                .param(scope.game())
                .query(Integer.class)
                .single();
    }

    boolean isOfSoloGame(UUID id) {
        return sql.sql("select exists (select from job j join game g on g.id = j.game_id where j.id = ? and g.solo)")
                .param(id)
                .query(Boolean.class)
                .single();
    }

    /** Whether a job that is not a solo game's waits for a thread. */
    boolean anyOtherThanSoloIsInLine() {
        return sql.sql("""
                select exists (
                    select from scheduled_tasks t join job j on j.id::text = t.task_instance
                    left join game g on g.id = j.game_id
                    where not t.picked and t.execution_time <= now() and g.solo is not true)""").query(Boolean.class).single();
    }

    <I> UUID replace(JobKind<I, ?> kind, JobScope scope, I input, int runs) {
        UUID id = UUID.randomUUID();
        sql.sql("delete from job where scope = ? or served_at < now() - interval '90 days'")
                .param(key(kind, scope))
                .update();
        sql.sql("insert into job (id, scope, kind, input, runs, game_id, owner_id) values (?, ?, ?, ?::jsonb, ?, ?, ?)")
                .params(id, key(kind, scope), kind.traits().name(), Saves.write(input), runs)
                .param(scope.game())
                .param(scope.owner())
                .update();
        return id;
    }

    <I, T> Optional<Job<I, T>> find(JobKind<I, T> kind, JobScope scope) {
        return read(kind, sql.sql("select * from job where scope = ?").param(key(kind, scope)));
    }

    <I, T> Optional<Job<I, T>> findWaiting(JobKind<I, T> kind, UUID id) {
        return read(
                kind,
                sql.sql("select * from job where id = ? and state = 'WAITING'").param(id));
    }

    /** Nothing is stored if the job was cancelled, replaced or taken over meanwhile. */
    <T> void advance(UUID id, Job<?, T> from, int done, T tally) {
        sql.sql("""
                update job set done = ?, tally = ?::jsonb, state = ?, served_at = now()
                where id = ? and done = ? and state = 'WAITING'""")
                .params(done, Saves.write(tally), done < from.runs() ? "WAITING" : "DONE", id, from.done())
                .update();
    }

    void fail(UUID id) {
        sql.sql("update job set state = 'FAILED' where id = ? and state = 'WAITING'")
                .param(id)
                .update();
    }

    void cancel(JobKind<?, ?> kind, JobScope scope) {
        sql.sql("update job set state = 'CANCELLED' where scope = ? and state = 'WAITING'")
                .param(key(kind, scope))
                .update();
    }

    void delete(JobKind<?, ?> kind, JobScope scope) {
        sql.sql("delete from job where scope = ?").param(key(kind, scope)).update();
    }

    private static <I, T> Optional<Job<I, T>> read(JobKind<I, T> kind, JdbcClient.StatementSpec query) {
        return query.query((row, number) -> new Job<I, T>(
                        Job.State.valueOf(row.getString("state")),
                        row.getInt("done"),
                        row.getInt("runs"),
                        Saves.read(row.getString("input"), kind.traits().inputType()),
                        row.getString("tally") == null
                                ? null
                                : Saves.read(
                                        row.getString("tally"), kind.traits().tallyType())))
                .optional();
    }

    private static String key(JobKind<?, ?> kind, JobScope scope) {
        return kind.traits().name() + " " + scope.key();
    }
}
