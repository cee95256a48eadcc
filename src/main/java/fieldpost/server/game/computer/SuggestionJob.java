package fieldpost.server.game.computer;

import fieldpost.engine.ComputerOrders;
import fieldpost.engine.scenario.Seat;
import fieldpost.server.TypedText;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.jobs.JobKind;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Works out a plan for a person's seat, on what his side knows at that moment. The tally is its order text. */
@Component
record SuggestionJob(
        GameRepository games, ComputerTaskService tasks, TransactionTemplate transaction, ComputerProperties settings)
        implements JobKind<SuggestionJob.Input, String> {

    /** @param position that of the battle when he asked */
    record Input(UUID game, Seat seat, String position) {}

    @Override
    public Traits<Input, String> traits() {
        return new Traits<>("suggestion", Input.class, String.class, true);
    }

    @Override
    public Runner<String> prepare(Input input) {
        Supplier<ComputerOrders> thinking = transaction.execute(status -> {
            Game game = games.read(input.game());
            return tasks.prepare(game, tasks.suggestion(game, input.seat()));
        });
        return (soFar, run) -> {
            try {
                return TypedText.clean(
                        new TimeLimit(settings.patience()).await(thinking).text());
            } catch (ExecutionException | TimeoutException fault) {
                throw new IllegalStateException("No plan for " + input.seat().id() + " in game " + input.game(), fault);
            }
        };
    }
}
