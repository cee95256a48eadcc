package fieldpost.server.game.balance;

import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.OrderFile;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.server.jobs.JobKind;
import fieldpost.simulation.balance.Balance;
import fieldpost.simulation.balance.BalanceTally;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** Plays a balance in the queue, a game or a pair of games at a time. It has the dice of the command with no seed. */
@Component
final class BalanceJob implements JobKind<BalanceJob.Input, BalanceTally> {
    private static final int KEPT_OPEN = 4;

    private final ConcurrentLruCache<Input, Balance> opened;

    /** {@code rule} is empty if none is compared. */
    record Input(FrozenScenario scenario, String rule) {}

    BalanceJob(RuleSystems systems) {
        opened = new ConcurrentLruCache<>(KEPT_OPEN, input -> {
            GameSetup<?> setup = input.scenario().open(systems);
            return input.rule().isEmpty()
                    ? Balance.of(setup, OrderFile.EMPTY, "")
                    : Balance.comparing(setup, OrderFile.EMPTY, "", input.rule());
        });
    }

    @Override
    public Traits<Input, BalanceTally> traits() {
        return new Traits<>("balance", Input.class, BalanceTally.class, false);
    }

    /** Throws a {@link ScenarioFault} if it cannot be weighed. */
    @Override
    public Runner<BalanceTally> prepare(Input input) {
        Balance balance = opened.get(input);
        return (soFar, run) -> soFar == null ? balance.game(run + 1) : soFar.plus(balance.game(run + 1));
    }
}
