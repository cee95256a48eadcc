package fieldpost.server.jobs;

import org.jspecify.annotations.Nullable;

/**
 * A kind of work that is made of many short runs, each of which adds to a tally. Both records are stored as JSON.
 *
 * @param <I> all that the work needs
 * @param <T> the tally
 */
public interface JobKind<I, T> {
    /** Plays the run of that number, from 0. It may be asked again after a crash, and must give the same. */
    @FunctionalInterface
    interface Runner<T> {
        T add(@Nullable T soFar, int run);
    }

    /** Its jobs are stored under its name. It is urgent if someone sits waiting for it. */
    record Traits<I, T>(String name, Class<I> inputType, Class<T> tallyType, boolean urgent) {}

    Traits<I, T> traits();

    /** Called about once a second while the job is served. */
    Runner<T> prepare(I input);
}
