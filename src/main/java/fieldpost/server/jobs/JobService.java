package fieldpost.server.jobs;

import fieldpost.files.saves.Saves;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes jobs for the {@link JobRunner}, and tells how they stand. */
@Service
@Transactional
public class JobService {
    /** Of each kind, so that long work cannot crowd out short. */
    static final int MOST_WAITING = 50;

    private final JdbcClient sql;

    JobService(JdbcClient sql) {
        this.sql = sql;
    }

    /** Replaces the scope's job. False, with nothing changed, if the queue is full. */
    public <I> boolean submit(JobKind<I, ?> jobKind, JobScope scope, I input, int runs) {
        sql.sql("select pg_advisory_xact_lock(hashtext('job queue'))").query().listOfRows();
        int waiting = sql.sql("select count(*) from job where state = 'WAITING' and kind = ? and scope <> ?")
                .params(jobKind.kind(), key(jobKind, scope))
                .query(Integer.class)
                .single();
        if (waiting >= MOST_WAITING) {
            return false;
        }
        sql.sql("delete from job where scope = ? or served_at < now() - interval '90 days'")
                .param(key(jobKind, scope))
                .update();
        sql.sql(
                        "insert into job (id, scope, game_id, owner_id, kind, urgent, input, runs) values (?, ?, ?, ?, ?, ?, ?::jsonb, ?)")
                .param(UUID.randomUUID())
                .param(key(jobKind, scope))
                .param(scope.game())
                .param(scope.owner())
                .param(jobKind.kind())
                .param(jobKind.isUrgent())
                .param(Saves.write(input))
                .param(runs)
                .update();
        return true;
    }

    public <I, T> Optional<Job<I, T>> find(JobKind<I, T> jobKind, JobScope scope) {
        return sql.sql("select state, done, runs, input, tally from job where scope = ?")
                .param(key(jobKind, scope))
                .query((row, number) -> read(jobKind, row))
                .optional();
    }

    /** What has been done so far is kept. */
    public void cancel(JobKind<?, ?> jobKind, JobScope scope) {
        sql.sql("update job set state = 'CANCELLED' where scope = ? and state = 'WAITING'")
                .param(key(jobKind, scope))
                .update();
    }

    /** For a scope whose subject is gone. */
    public void forget(JobKind<?, ?> jobKind, JobScope scope) {
        sql.sql("delete from job where scope = ?").param(key(jobKind, scope)).update();
    }

    static <I, T> Job<I, T> read(JobKind<I, T> jobKind, ResultSet row) throws SQLException {
        String tally = row.getString("tally");
        return new Job<>(
                Job.State.valueOf(row.getString("state")),
                row.getInt("done"),
                row.getInt("runs"),
                Saves.read(row.getString("input"), jobKind.inputType()),
                tally == null ? null : Saves.read(tally, jobKind.tallyType()));
    }

    private static String key(JobKind<?, ?> jobKind, JobScope scope) {
        return jobKind.kind() + " " + scope.key();
    }
}
