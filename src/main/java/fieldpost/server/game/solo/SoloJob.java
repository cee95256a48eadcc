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
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * All that a solo game does by itself. Each run writes for one of the computer's seats; with none left to write for, it
 * plays the turn if the player is ready. Its tally says whether it has, since the next turn has a job of its own.
 */
@Component
record SoloJob(
        GameRepository games,
        ComputerOrdersService computer,
        ComputerTaskService tasks,
        OrderBookService orders,
        TurnService turns,
        TransactionTemplate transaction)
        implements JobKind<SoloJob.Input, Boolean> {

    /** @param sides the player's first, since he wants his mission before he writes */
    record Input(UUID game, List<String> sides) {}

    @Override
    public Traits<Input, Boolean> traits() {
        return new Traits<>("solo", Input.class, Boolean.class, false);
    }

    @Override
    public Runner<Boolean> prepare(Input input) {
        return (played, run) -> Boolean.TRUE.equals(played) || (!write(input) && playIfReady(input.game()));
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

    private boolean write(Input input) {
        return input.sides().stream().anyMatch(side -> computer.writeNext(input.game(), side));
    }

    private boolean playIfReady(UUID id) {
        return transaction.execute(status -> {
            Optional<Game> ready = games.findLockedById(id)
                    .filter(game ->
                            game.phase() == GamePhase.OPEN && wanted(game).isEmpty() && !tasks.anyIsDue(game));
            ready.ifPresent(this::play);
            return ready.isPresent();
        });
    }
}
