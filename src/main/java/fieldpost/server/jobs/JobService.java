package fieldpost.server.jobs;

import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Takes jobs for the {@link JobRunner}, and tells how they stand. */
@Service
@Transactional
public class JobService {
    /** Of each kind, so that long work cannot crowd out short. Solo games have as many again of their own. */
    static final int MOST_WAITING = 50;

    private final JobRepository jobs;
    private final JobRunner runner;

    JobService(JobRepository jobs, JobRunner runner) {
        this.jobs = jobs;
        this.runner = runner;
    }

    /** Replaces the scope's job. False, with nothing changed, if the queue is full. */
    public <I> boolean submit(JobKind<I, ?> kind, JobScope scope, I input, int runs) {
        if (jobs.countOthersWaiting(kind, scope) >= MOST_WAITING) {
            return false;
        }
        queue(kind, scope, input, runs);
        return true;
    }

    /** Replaces the scope's job, however long the queue is: for work that a game needs, with that game's lock held. */
    public <I> void queue(JobKind<I, ?> kind, JobScope scope, I input, int runs) {
        runner.schedule(kind, jobs.replace(kind, scope, input, runs));
    }

    public <I, T> Optional<Job<I, T>> find(JobKind<I, T> kind, JobScope scope) {
        return jobs.find(kind, scope);
    }

    /** What has been done so far is kept. */
    public void cancel(JobKind<?, ?> kind, JobScope scope) {
        jobs.cancel(kind, scope);
    }

    /** For a scope whose subject is gone. */
    public void forget(JobKind<?, ?> kind, JobScope scope) {
        jobs.delete(kind, scope);
    }
}
