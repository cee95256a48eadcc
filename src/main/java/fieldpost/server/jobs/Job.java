package fieldpost.server.jobs;

import org.jspecify.annotations.Nullable;

/**
 * A job as it stands. It does not say what is ahead of it: that would show who else is at his desk.
 *
 * @param tally of the runs that are done; null before the first
 */
public record Job<I, T>(
        State state, int done, int runs, I input, @Nullable T tally) {
    public enum State {
        WAITING,
        DONE,
        CANCELLED,
        FAILED
    }

    public boolean isUnfinished() {
        return state == State.WAITING;
    }
}
