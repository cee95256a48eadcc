package fieldpost.server.game.computer;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** How long the computer is waited for. It only guards the server: what bounds the computer's effort is a count of work. */
final class TimeLimit {

    private final long end;

    TimeLimit(Duration fromNow) {
        this.end = System.nanoTime() + fromNow.toNanos();
    }

    /** On a thread of its own, which is left behind if it overruns. */
    <T> T await(Supplier<T> thinking) throws ExecutionException, TimeoutException {
        long left = end - System.nanoTime();
        if (left <= 0) {
            throw new TimeoutException();
        }
        var thought = new FutureTask<>(thinking::get);
        var thread = new Thread(thought, "computer");
        thread.setDaemon(true);
        thread.start();
        try {
            return thought.get(left, TimeUnit.NANOSECONDS);
        } catch (InterruptedException shutdown) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The server is stopping.");
        } finally {
            thought.cancel(true);
        }
    }
}
