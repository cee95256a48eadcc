package fieldpost.game.trials;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.ScenarioFault;
import fieldpost.format.FrozenScenario;
import fieldpost.game.Desk;
import fieldpost.game.Refusal;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.jobs.Job;
import fieldpost.jobs.Jobs;
import fieldpost.jobs.Scope;
import fieldpost.rulebook.Rule;
import fieldpost.simulation.odds.Odds;
import fieldpost.simulation.odds.Pairs;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Weighs scenarios for their referees. Each game, and each scenario in the editor, keeps its last weighing. */
@Service
@Transactional
public class Weighings {
    public static final int MOST_GAMES = 2_000;

    private final GameRepository games;
    private final Battles battles;
    private final Jobs jobs;
    private final BalanceErrand errand;

    /**
     * A weighing as it stands.
     *
     * @param rule the key of the rule that is compared, or empty
     * @param odds null before the first game is done
     */
    public record Weighing(
            Job.State state,
            int done,
            int games,
            String rule,
            FrozenScenario scenario,
            @Nullable Odds odds) {
        public boolean isUnfinished() {
            return state == Job.State.WAITING;
        }
    }

    /** Win rates that a poll on the rule may show. */
    public record Offer(Rule rule, WinRates rates) {}

    Weighings(GameRepository games, Battles battles, Jobs jobs, BalanceErrand errand) {
        this.battles = battles;
        this.games = games;
        this.jobs = jobs;
        this.errand = errand;
    }

    public static Scope scopeOf(Desk desk) {
        return new Scope("game " + desk.game(), desk.game(), null);
    }

    /** With the house rules that are now in force. */
    public FrozenScenario scenarioOf(Desk desk) {
        Game game = games.read(desk.game());
        return battles.under(game, battles.setup(game).scenario().rules());
    }

    /** In place of the scope's last weighing. */
    public void begin(Scope scope, FrozenScenario scenario, int count, String rule) {
        if (count < 1 || count > MOST_GAMES) {
            throw Refusal.faulty("The number of games must be a whole number from 1 to " + MOST_GAMES + ".");
        }
        var input = new BalanceErrand.Input(scenario, rule);
        try {
            errand.prepare(input);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty(String.valueOf(fault.getMessage()));
        }
        if (!jobs.submit(errand, scope, input, count)) {
            throw new Refusal(
                    Refusal.Kind.OUT_OF_TURN,
                    "The server has too many scenarios waiting to be played. Try again in a few minutes.");
        }
    }

    public Optional<Weighing> last(Scope scope) {
        return jobs.find(errand, scope)
                .map(job -> new Weighing(
                        job.state(),
                        job.done(),
                        job.runs(),
                        job.input().rule(),
                        job.input().scenario(),
                        job.tally()));
    }

    public void cancel(Scope scope) {
        jobs.cancel(errand, scope);
    }

    public void forget(Scope scope) {
        jobs.forget(errand, scope);
    }

    /** From the game's last comparison, if that ran to its end and the rules have not changed since. */
    public Optional<Offer> offer(Desk desk) {
        return last(scopeOf(desk))
                .filter(last -> last.state() == Job.State.DONE
                        && !last.rule().isEmpty()
                        && last.scenario().equals(scenarioOf(desk)))
                .map(last -> offerOf(requireNonNull(last.odds())));
    }

    private static Offer offerOf(Odds odds) {
        Pairs pairs = requireNonNull(odds.pairs());
        List<WinRates.Side> sides = IntStream.range(0, odds.question().sides().size())
                .mapToObj(side -> new WinRates.Side(
                        odds.question().sides().get(side).name(),
                        pairs.on().sides().get(side).wins(),
                        pairs.off().sides().get(side).wins()))
                .toList();
        return new Offer(
                requireNonNull(odds.question().rule()), new WinRates(pairs.on().games(), sides));
    }
}
