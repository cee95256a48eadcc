package fieldpost.server.game.solo;

import fieldpost.server.game.GamePhase;
import fieldpost.server.game.computer.ComputerOrdersService;
import fieldpost.server.game.computer.ComputerTaskService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.turns.TurnService;
import fieldpost.server.jobs.JobKind;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * All that a solo game does by itself. Each run writes for one of the computer's seats; with none left to write for, it
 * plays the turn if the player is ready. Its tally counts the seats that it has written for.
 */
@Component
record SoloJob(
        GameRepository games,
        ComputerOrdersService computer,
        ComputerTaskService tasks,
        OrderBookService orders,
        TurnService turns,
        TransactionTemplate transaction)
        implements JobKind<SoloJob.Input, Integer> {

    /** @param sides the player's first, since he wants his mission before he writes */
    record Input(UUID game, List<String> sides) {}

    @Override
    public Traits<Input, Integer> traits() {
        return new Traits<>("solo", Input.class, Integer.class, false);
    }

    @Override
    public Runner<Integer> prepare(Input input) {
        return (soFar, run) -> Objects.requireNonNullElse(soFar, 0) + run(input);
    }

    /** Those of his seats that have sent nothing for the open turn. */
    List<GameSeat> wanted(Game game) {
        return game.seats().stream()
                .filter(gameSeat -> gameSeat.player().isPresent()
                        && orders.latest(game, gameSeat.seat(), game.turn()).isEmpty())
                .toList();
    }

    void play(Game game) {
        int turn = game.turn();
        turns.resolveAfresh(game, turn);
        turns.makeFinal(game, turn);
    }

    private int run(Input input) {
        if (input.sides().stream().anyMatch(side -> computer.writeNext(input.game(), side))) {
            return 1;
        }
        transaction.executeWithoutResult(status -> games.findLockedById(input.game())
                .filter(game -> game.phase() == GamePhase.OPEN && wanted(game).isEmpty() && !tasks.anyIsDue(game))
                .ifPresent(this::play));
        return 0;
    }
}
