package fieldpost.simulation;

import static java.util.Objects.requireNonNull;

import fieldpost.dice.Seed;
import fieldpost.engine.Resolution;
import fieldpost.engine.Scenario;
import fieldpost.engine.ScenarioFault;
import fieldpost.engine.Setup;
import fieldpost.engine.Truth;
import fieldpost.fog.Result;
import fieldpost.orders.Names;
import fieldpost.orders.OrderFile;
import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.Finding;
import fieldpost.rulebook.Rule;
import fieldpost.rulebook.Switches;
import fieldpost.simulation.odds.Odds;
import fieldpost.simulation.odds.Pairs;
import fieldpost.simulation.odds.Question;
import fieldpost.simulation.odds.Series;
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

/** Plays a scenario many times on its stock plans. Game 7 has the dice of the phrase "SEED 7", or with no seed "7". */
public final class Balance {
    private final Setup<?> setup;
    private final @Nullable Setup<?> switched;
    private final String seed;
    private final Question question;

    private Balance(Setup<?> setup, String seed, @Nullable Rule rule) {
        Scenario scenario = setup.scenario();
        if (scenario.stockOrders().submissions().isEmpty()) {
            throw new ScenarioFault(
                    "The scenario has no stock plans, so nobody would move. Write some under \"orders\" in its file.");
        }
        this.setup = setup;
        this.switched = rule == null ? null : switched(setup, rule);
        this.seed = seed;
        this.question = new Question(
                scenario.title(),
                scenario.sides().stream()
                        .map(side -> new Question.Party(side.id(), side.name(), hasPlans(scenario, side)))
                        .toList(),
                scenario.objectives().stream()
                        .map(objective -> objective.place().name())
                        .distinct()
                        .toList(),
                scenario.strength(),
                rule);
    }

    /** Throws a {@link ScenarioFault} if there are no stock plans. */
    public static Balance of(Setup<?> setup, String seed) {
        return new Balance(setup, seed, null);
    }

    /** Plays each game with a house rule on and off. Throws a {@link ScenarioFault} too if it cannot be switched. */
    public static Balance comparing(Setup<?> setup, String seed, String key) {
        Catalogue catalogue = setup.system().catalogue();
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
        return new Balance(setup, seed, rule);
    }

    private static Setup<?> switched(Setup<?> setup, Rule rule) {
        boolean on = !setup.scenario().rules().isOn(rule);
        Switches rules = setup.turning(rule.key(), on);
        String refusal = "The scenario cannot be played with " + rule.key() + (on ? " on. " : " off. ");
        List<String> conflicts = setup.system().catalogue().conflicts(rules);
        if (!conflicts.isEmpty()) {
            throw new ScenarioFault(refusal + conflicts.get(0));
        }
        try {
            return setup.with(rules);
        } catch (ScenarioFault fault) {
            throw new ScenarioFault(refusal + fault.getMessage());
        }
    }

    private static boolean hasPlans(Scenario scenario, Scenario.Side side) {
        return scenario.stockOrders().submissions().stream()
                .anyMatch(
                        plan -> scenario.seat(plan.seat()).orElseThrow().side().equals(side.id()));
    }

    /** Games 1 to {@code games}. The answer does not depend on the number of threads. */
    public Odds play(int games, int threads) {
        AtomicInteger taken = new AtomicInteger();
        Supplier<Optional<Odds>> share = () -> IntStream.generate(taken::incrementAndGet)
                .takeWhile(number -> number <= games)
                .mapToObj(this::game)
                .reduce(Odds::plus);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Optional<Odds>>> shares = Stream.generate(
                            () -> CompletableFuture.supplyAsync(share, pool))
                    .limit(threads)
                    .toList();
            return shares.stream()
                    .flatMap(each -> each.join().stream())
                    .reduce(Odds::plus)
                    .orElseThrow();
        } finally {
            // If one thread has failed, the others take no further game.
            taken.set(games);
            pool.shutdown();
        }
    }

    /** One game, or one pair of them. */
    public Odds game(int number) {
        Seed dice = Seed.ofPhrase(seed.isEmpty() ? Integer.toString(number) : seed + " " + number);
        Series asSet = playOut(setup, dice);
        if (switched == null) {
            return new Odds(question, asSet, null);
        }
        Series other = playOut(switched, dice);
        boolean isOn = setup.scenario().rules().isOn(requireNonNull(question.rule()));
        return new Odds(question, asSet, isOn ? Pairs.ofOne(asSet, other) : Pairs.ofOne(other, asSet));
    }

    private Series playOut(Setup<?> played, Seed dice) {
        Match match = new Match(played, OrderFile.EMPTY, dice);
        List<List<Truth.Holder>> holders = new ArrayList<>();
        boolean refused = played.scenario().stockOrders().findings().stream().anyMatch(Finding::isError);
        Result result = null;
        while (result == null) {
            Resolution<?> turn = match.nextBriefly();
            holders.add(turn.truth().holders());
            refused |= turn.reports().stream()
                    .anyMatch(report -> report.findings().stream().anyMatch(Finding::isError));
            result = turn.truth().result();
        }
        List<Series.Score> scores = new ArrayList<>();
        for (Question.Party side : question.sides()) {
            scores.add(new Series.Score(
                    side.id().equals(result.winner()) ? 1 : 0,
                    new TreeMap<>(Map.of(match.battle().stepsLost(side.id()), 1)),
                    question.places().stream()
                            .map(place -> held(holders, new Truth.Holder(place, side.id())))
                            .toList()));
        }
        return new Series(1, scores, refused ? 1 : 0);
    }

    /** 1 or 0 for each turn of the timetable. After a game that ends early, things stay as they were left. */
    private List<Integer> held(List<List<Truth.Holder>> turns, Truth.Holder holder) {
        return IntStream.rangeClosed(0, setup.scenario().timetable().turns())
                .mapToObj(turn -> turns.get(Math.min(turn, turns.size() - 1)).contains(holder) ? 1 : 0)
                .toList();
    }
}
