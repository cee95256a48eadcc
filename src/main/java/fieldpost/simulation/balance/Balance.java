package fieldpost.simulation.balance;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.view.GameResult;
import fieldpost.simulation.ScriptedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a scenario many times, on given orders, its stock plans and the computer, as a {@link ScriptedGame} does. Game
 * 7 has the dice of the phrase "SEED 7", or with no seed "7".
 */
public final class Balance {
    private final GameSetup<?> setup;
    private final @Nullable GameSetup<?> switched;
    private final OrderFile given;
    private final String seed;
    private final Map<String, Appointment.Manner> computer;
    private final BalanceQuestion question;

    private Balance(
            GameSetup<?> setup,
            OrderFile given,
            String seed,
            Map<String, Appointment.Manner> computer,
            @Nullable Rule rule) {
        Scenario scenario = setup.scenario();
        if (computer.isEmpty()
                && scenario.stockOrders().plus(given).submissions().isEmpty()) {
            throw new ScenarioFault(
                    "The scenario has no stock plans, so nobody would move. Write some under \"orders\" in"
                            + " its file, or name sides for the computer with --computer-side.");
        }
        this.computer = computer;
        this.setup = setup;
        this.switched = rule == null ? null : switched(setup, rule);
        this.given = given;
        this.seed = seed;
        this.question = new BalanceQuestion(
                scenario.title(),
                scenario.sides().stream()
                        .map(side -> new BalanceQuestion.Party(side.id(), side.name(), playersOf(side)))
                        .toList(),
                scenario.objectives().stream()
                        .map(objective -> objective.place().name())
                        .distinct()
                        .toList(),
                scenario.strength(),
                rule);
    }

    /** Throws a {@link ScenarioFault} if there are no orders and no stock plans. */
    public static Balance of(GameSetup<?> setup, OrderFile given, String seed) {
        return of(setup, given, seed, Map.of());
    }

    /** With the computer in some seats, by their ids. */
    public static Balance of(
            GameSetup<?> setup, OrderFile given, String seed, Map<String, Appointment.Manner> computer) {
        return new Balance(setup, given, seed, computer, null);
    }

    /** Plays each game with a house rule on and off. Throws a {@link ScenarioFault} too if it cannot be switched. */
    public static Balance comparing(
            GameSetup<?> setup, OrderFile given, String seed, Map<String, Appointment.Manner> computer, String key) {
        RuleCatalogue catalogue = setup.catalogue();
        Rule rule = catalogue
                .find(Names.key(key))
                .orElseThrow(() -> new ScenarioFault("The " + setup.system().key() + " system has no rule \"" + key
                        + "\"."
                        + Names.suggestion(
                                key, catalogue.rules().stream().map(Rule::key).toList())));
        if (!rule.hasSwitch()) {
            throw new ScenarioFault(
                    rule.key() + " is part of the base game and cannot be switched off. Compare a house rule.");
        }
        return new Balance(setup, given, seed, computer, rule);
    }

    private static GameSetup<?> switched(GameSetup<?> setup, Rule rule) {
        boolean on = !setup.scenario().rules().isOn(rule);
        RuleSwitches rules = setup.turning(rule.key(), on);
        String refusal = "The scenario cannot be played with " + rule.key() + (on ? " on. " : " off. ");
        List<String> conflicts = setup.catalogue().conflicts(rules);
        if (!conflicts.isEmpty()) {
            throw new ScenarioFault(refusal + conflicts.get(0));
        }
        try {
            return setup.with(rules);
        } catch (ScenarioFault fault) {
            throw new ScenarioFault(refusal + fault.getMessage());
        }
    }

    private List<BalanceQuestion.Player> playersOf(Scenario.Side side) {
        return setup.scenario().seats().stream()
                .filter(seat -> seat.side().equals(side.id()))
                .flatMap(seat -> playersOf(seat.id()))
                .distinct()
                .sorted()
                .toList();
    }

    private Stream<BalanceQuestion.Player> playersOf(String seat) {
        Appointment.Manner manner = computer.get(seat);
        boolean isGiven =
                given.submissions().stream().anyMatch(sent -> sent.seat().equals(seat));
        boolean playsStock = manner == null
                && setup.scenario().stockOrders().submissions().stream()
                        .anyMatch(plan ->
                                ScriptedGame.plays(plan, given) && plan.seat().equals(seat));
        return Stream.of(BalanceQuestion.Player.values()).filter(player -> switch (player) {
            case COMPUTER -> manner != null && manner != Appointment.Manner.EASY;
            case EASY_COMPUTER -> manner == Appointment.Manner.EASY;
            case GIVEN_ORDERS -> isGiven;
            case STOCK_PLANS -> playsStock;
        });
    }

    /** Games 1 to {@code games}. The answer does not depend on the number of threads. */
    public BalanceTally play(int games, int threads) {
        AtomicInteger taken = new AtomicInteger();
        Supplier<Optional<BalanceTally>> share = () -> IntStream.generate(taken::incrementAndGet)
                .takeWhile(number -> number <= games)
                .mapToObj(this::game)
                .reduce(BalanceTally::plus);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Optional<BalanceTally>>> shares = Stream.generate(
                            () -> CompletableFuture.supplyAsync(share, pool))
                    .limit(threads)
                    .toList();
            return shares.stream()
                    .flatMap(each -> each.join().stream())
                    .reduce(BalanceTally::plus)
                    .orElseThrow();
        } finally {
            // If one thread has failed, the others take no further game.
            taken.set(games);
            pool.shutdown();
        }
    }

    /** One game, or one pair of them. */
    public BalanceTally game(int number) {
        Seed dice = Seed.ofPhrase(seed.isEmpty() ? Integer.toString(number) : seed + " " + number);
        GameSeries asSet = playOut(setup, dice);
        if (switched == null) {
            return new BalanceTally(question, asSet, null);
        }
        GameSeries other = playOut(switched, dice);
        boolean isOn = setup.scenario().rules().isOn(requireNonNull(question.rule()));
        return new BalanceTally(
                question, asSet, isOn ? PairedGames.ofOne(asSet, other) : PairedGames.ofOne(other, asSet));
    }

    private GameSeries playOut(GameSetup<?> played, Seed dice) {
        ScriptedGame match = new ScriptedGame(played, given, dice, computer);
        List<List<Truth.Holder>> holders = new ArrayList<>();
        boolean refused =
                played.scenario().stockOrders().plus(given).findings().stream().anyMatch(Finding::isError);
        GameResult result = null;
        while (result == null) {
            Resolution<?> turn = match.nextBriefly();
            holders.add(turn.truth().holders());
            refused |= turn.reports().stream()
                    .anyMatch(report -> report.findings().stream().anyMatch(Finding::isError));
            result = turn.truth().result();
        }
        List<GameSeries.Score> scores = new ArrayList<>();
        for (BalanceQuestion.Party side : question.sides()) {
            scores.add(new GameSeries.Score(
                    side.id().equals(result.winner()) ? 1 : 0,
                    new TreeMap<>(Map.of(match.battle().stepsLost(side.id()), 1)),
                    question.places().stream()
                            .map(place -> held(holders, new Truth.Holder(place, side.id())))
                            .toList()));
        }
        return new GameSeries(1, scores, refused ? 1 : 0);
    }

    /** 1 or 0 for each turn of the timetable. After a game that ends early, things stay as they were left. */
    private List<Integer> held(List<List<Truth.Holder>> turns, Truth.Holder holder) {
        return IntStream.rangeClosed(0, setup.scenario().timetable().turns())
                .mapToObj(turn -> turns.get(Math.min(turn, turns.size() - 1)).contains(holder) ? 1 : 0)
                .toList();
    }
}
