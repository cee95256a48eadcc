package fieldpost.server.game.balance;

import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.server.jobs.JobKind;
import fieldpost.simulation.balance.Balance;
import fieldpost.simulation.balance.BalanceTally;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** Plays a balance in the queue, a game or a pair of games at a time. It has the dice of the command with no seed. */
@Component
final class BalanceJob implements JobKind<BalanceJob.Input, BalanceTally> {
    private static final int KEPT_OPEN = 4;

    private final RuleSystems systems;
    private final ConcurrentLruCache<Input, Balance> opened;

    /** {@code rule} is empty if none is compared. */
    record Input(FrozenScenario scenario, String rule, List<String> computerSides) {}

    BalanceJob(RuleSystems systems) {
        this.systems = systems;
        opened = new ConcurrentLruCache<>(KEPT_OPEN, input -> {
            GameSetup<?> setup = input.scenario().open(systems);
            Map<String, Appointment.Manner> computer = setup.scenario().seats().stream()
                    .filter(seat -> input.computerSides().contains(seat.side()))
                    .collect(Collectors.toMap(Seat::id, seat -> Appointment.Manner.FULL_STRENGTH));
            return input.rule().isEmpty()
                    ? Balance.of(setup, OrderFile.EMPTY, "", computer)
                    : Balance.comparing(setup, OrderFile.EMPTY, "", computer, input.rule());
        });
    }

    /** The computer plays each side that has no stock plans. Throws a {@link ScenarioFault} if it cannot be weighed. */
    Input inputFor(FrozenScenario frozen, String rule) {
        Scenario scenario = frozen.open(systems).scenario();
        List<String> planned = scenario.stockOrders().submissions().stream()
                .map(plan -> scenario.seat(plan.seat()).orElseThrow().side())
                .toList();
        var input = new Input(
                frozen,
                rule,
                scenario.sides().stream()
                        .map(Scenario.Side::id)
                        .filter(side -> !planned.contains(side))
                        .toList());
        prepare(input);
        return input;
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
