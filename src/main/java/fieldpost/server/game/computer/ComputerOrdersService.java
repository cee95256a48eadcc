package fieldpost.server.game.computer;

import fieldpost.engine.ComputerOrders;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Has the computer write its orders. It reads in one transaction, thinks in none, and stores in another only if that very
 * task is still due. So any number of servers and jobs may try at once, or die trying.
 */
@Service
public class ComputerOrdersService {

    private static final Logger LOG = LoggerFactory.getLogger(ComputerOrdersService.class);

    /** Colleagues who never stop sending must not keep a turn open. */
    private static final int MOST_ROUNDS = 3;

    private final GameRepository games;
    private final ComputerTaskService tasks;
    private final ComputerPostingService posting;
    private final TransactionTemplate transaction;
    private final Duration patience;

    private record Prepared(ComputerTask task, Supplier<ComputerOrders> thinking) {}

    ComputerOrdersService(
            GameRepository games,
            ComputerTaskService tasks,
            ComputerPostingService posting,
            TransactionTemplate transaction,
            ComputerProperties settings) {
        this.games = games;
        this.tasks = tasks;
        this.posting = posting;
        this.transaction = transaction;
        this.patience = settings.patience();
    }

    /** Writes for one seat of the side. False if none was due. */
    public boolean writeNext(UUID game, String side) {
        return writeNext(game, side, new TimeLimit(patience));
    }

    /**
     * Takes a step that may close the open turn, under the game's lock, once the computer's orders are up to date or
     * given up. The caller holds no transaction. Returns the game as the step has left it.
     */
    public Game whenWritten(UUID id, Consumer<Game> step) {
        for (int round = 1; ; round++) {
            boolean last = round == MOST_ROUNDS;
            Attempt attempt = transaction.execute(status -> attempt(games.lock(id), last, step));
            if (attempt.taken()) {
                return attempt.game();
            }
            attempt.game().sides().forEach(side -> catchUp(attempt.game(), side));
        }
    }

    private record Attempt(Game game, boolean taken) {}

    private Attempt attempt(Game game, boolean last, Consumer<Game> step) {
        if (last) {
            game.sides()
                    .forEach(side -> Stream.generate(() -> tasks.next(game, side))
                            .takeWhile(Optional::isPresent)
                            .forEach(task -> posting.goWithout(game, task.orElseThrow(), true)));
        } else if (tasks.anyIsDue(game)) {
            return new Attempt(game, false);
        }
        step.accept(game);
        return new Attempt(game, true);
    }

    /** Each side has time of its own, so that neither can tell from its computer's failing that the other's was slow. */
    private void catchUp(Game game, String side) {
        var limit = new TimeLimit(patience);
        int left = game.seatsOf(side).size();
        while (left > 0 && writeNext(game.id(), side, limit)) {
            left--;
        }
    }

    private boolean writeNext(UUID id, String side, TimeLimit limit) {
        Optional<Prepared> next = transaction.execute(status -> games.findById(id)
                .flatMap(game -> tasks.next(game, side).map(task -> new Prepared(task, tasks.prepare(game, task)))));
        next.ifPresent(prepared -> write(id, prepared, limit));
        return next.isPresent();
    }

    private void write(UUID id, Prepared prepared, TimeLimit limit) {
        ComputerTask task = prepared.task();
        try {
            ComputerOrders written = limit.await(prepared.thinking());
            ifStillDue(id, task, game -> posting.post(game, task, written));
        } catch (ExecutionException | TimeoutException fault) {
            LOG.error(
                    "The computer wrote no orders for {} in game {}",
                    task.seat().id(),
                    id,
                    fault);
            ifStillDue(id, task, game -> posting.goWithout(game, task, fault instanceof TimeoutException));
        }
    }

    private void ifStillDue(UUID id, ComputerTask task, Consumer<Game> storing) {
        transaction.executeWithoutResult(status -> games.findLockedById(id)
                .filter(game -> tasks.next(game, task.seat().side()).equals(Optional.of(task)))
                .ifPresent(storing));
    }
}
