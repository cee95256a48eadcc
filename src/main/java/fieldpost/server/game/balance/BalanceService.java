package fieldpost.server.game.balance;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.rules.Rule;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.server.Refusal;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.jobs.Job;
import fieldpost.server.jobs.JobScope;
import fieldpost.server.jobs.JobService;
import fieldpost.simulation.balance.BalanceTally;
import fieldpost.simulation.balance.PairedGames;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Weighs scenarios for their referees. Each game, and each scenario in the editor, keeps its last run. */
@Service
@Transactional
public class BalanceService {
    public static final int MOST_GAMES = 2_000;

    private final GameRepository games;
    private final BattleService battles;
    private final JobService jobs;
    private final BalanceJob jobKind;

    /**
     * A run as it stands.
     *
     * @param rule the key of the rule that is compared, or empty
     * @param odds null before the first game is done
     */
    public record BalanceRun(
            Job.State state,
            int done,
            int games,
            String rule,
            FrozenScenario scenario,
            @Nullable BalanceTally odds) {
        public boolean isUnfinished() {
            return state == Job.State.WAITING;
        }
    }

    /** Win rates that a poll on the rule may show. */
    public record Offer(Rule rule, WinRates rates) {}

    BalanceService(GameRepository games, BattleService battles, JobService jobs, BalanceJob jobKind) {
        this.battles = battles;
        this.games = games;
        this.jobs = jobs;
        this.jobKind = jobKind;
    }

    public static JobScope scopeOf(RefereeAccess desk) {
        return new JobScope("game " + desk.game(), desk.game(), null);
    }

    /** With the house rules that are now in force. */
    public FrozenScenario scenarioOf(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return battles.under(game, battles.setup(game).scenario().rules());
    }

    /** In place of the scope's last run. */
    public void begin(JobScope scope, FrozenScenario scenario, int count, String rule) {
        if (count < 1 || count > MOST_GAMES) {
            throw Refusal.faulty("The number of games must be a whole number from 1 to " + MOST_GAMES + ".");
        }
        BalanceJob.Input input = Refusal.unlessSound("", () -> jobKind.inputFor(scenario, rule));
        if (!jobs.submit(jobKind, scope, input, count)) {
            throw Refusal.outOfTurn(
                    "The server has too many scenarios waiting to be played. Try again in a few minutes.");
        }
    }

    public Optional<BalanceRun> last(JobScope scope) {
        return jobs.find(jobKind, scope)
                .map(job -> new BalanceRun(
                        job.state(),
                        job.done(),
                        job.runs(),
                        job.input().rule(),
                        job.input().scenario(),
                        job.tally()));
    }

    public void cancel(JobScope scope) {
        jobs.cancel(jobKind, scope);
    }

    public void forget(JobScope scope) {
        jobs.forget(jobKind, scope);
    }

    /** From the game's last comparison, if that ran to its end and the rules have not changed since. */
    public Optional<Offer> offer(RefereeAccess desk) {
        return last(scopeOf(desk))
                .filter(last -> last.state() == Job.State.DONE
                        && !last.rule().isEmpty()
                        && last.scenario().equals(scenarioOf(desk)))
                .map(last -> offerOf(requireNonNull(last.odds())));
    }

    private static Offer offerOf(BalanceTally odds) {
        PairedGames pairs = requireNonNull(odds.pairs());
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
