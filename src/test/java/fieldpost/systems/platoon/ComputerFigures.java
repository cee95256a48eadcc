package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import fieldpost.Fieldpost;
import fieldpost.engine.Appointment;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Resolution;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plays the computer commander against other plans, and prints the tables of {@code docs/computer.md}. */
public final class ComputerFigures {

    /** The commander was tuned on the battles up to 100. */
    private static final int FIRST_UNSEEN_BATTLE = 1001;

    /** What a side of the computer's plays against: a plan, or with none the easy opponent. */
    private record Opponent(String title, Optional<Rung> plan) {}

    private static final Opponent STOCK = new Opponent("the stock plan", Optional.of(Rung.STOCK));
    private static final Opponent NO_ORDERS = new Opponent("no orders", Optional.of(Rung.NOTHING));
    private static final Opponent MOB = new Opponent("a mob", Optional.of(Rung.MOB));
    private static final Opponent EASY = new Opponent("the easy opponent", Optional.empty());

    private ComputerFigures() {}

    /** The number of games, then bundled scenarios. */
    public static void main(String[] args) {
        int games = Integer.parseInt(args[0]);
        heading(games, List.of(STOCK, MOB));
        for (String name : List.of(args).subList(1, args.length)) {
            GameSetup<?> setup = bundled(name);
            rows(setup.scenario().title(), games, number -> setup, List.of(STOCK, MOB));
        }
        heading(games, List.of(NO_ORDERS, MOB, EASY));
        rows(
                "Random battles",
                games,
                number -> ScenarioFile.read(
                        new RandomContest(FIRST_UNSEEN_BATTLE + number - 1).scenario(), Fieldpost.SYSTEMS),
                List.of(NO_ORDERS, MOB, EASY));
        answeringTimes(bundled("stonne"));
    }

    private static GameSetup<?> bundled(String name) {
        return ScenarioFile.read(ScenarioFile.bundled(name, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
    }

    private static void heading(int games, List<Opponent> opponents) {
        System.out.println(opponents.stream()
                .map(Opponent::title)
                .collect(joining(" | ", "\n| wins in " + games + " games against | ", " |")));
        System.out.println("|---".repeat(opponents.size() + 1) + "|");
    }

    private static void rows(String title, int games, IntFunction<GameSetup<?>> battles, List<Opponent> opponents) {
        for (int side : List.of(0, 1)) {
            System.out.print("| " + title + ": "
                    + battles.apply(1).scenario().sides().get(side).name() + " |");
            for (Opponent opponent : opponents) {
                long wins = IntStream.rangeClosed(1, games)
                        .parallel()
                        .filter(number -> wins(battles.apply(number), side, opponent, number))
                        .count();
                System.out.print(" " + wins + " |");
            }
            System.out.println();
        }
    }

    private static boolean wins(GameSetup<?> setup, int side, Opponent opponent, int seed) {
        String own = setup.scenario().sides().get(side).id();
        Map<String, Appointment.Manner> seats = new HashMap<>();
        for (Seat seat : setup.scenario().seats()) {
            if (seat.side().equals(own) || opponent.plan().isEmpty()) {
                seats.put(
                        seat.id(),
                        seat.side().equals(own) ? Appointment.Manner.FULL_STRENGTH : Appointment.Manner.EASY);
            }
        }
        OrderFile orders = opponent.plan()
                .flatMap(plan -> plan.orders(setup, setup.scenario().sides().get(1 - side)))
                .orElse(OrderFile.EMPTY);
        ScriptedGame game = new ScriptedGame(setup, orders, Seed.ofPhrase(Integer.toString(seed)), seats);
        Resolution<?> last = game.nextBriefly();
        while (game.hasNext()) {
            last = game.nextBriefly();
        }
        return own.equals(last.truth().result().winner());
    }

    /** With every seat the computer's, which is more than a solo game asks of it, and on one thread. */
    private static void answeringTimes(GameSetup<?> setup) {
        Map<String, Appointment.Manner> seats =
                setup.scenario().seats().stream().collect(toMap(Seat::id, seat -> Appointment.Manner.FULL_STRENGTH));
        LongSummaryStatistics millis = new LongSummaryStatistics();
        for (int seed = 1; seed <= 10; seed++) {
            ScriptedGame game = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase(Integer.toString(seed)), seats);
            while (game.hasNext()) {
                long start = System.nanoTime();
                game.orders();
                millis.accept((System.nanoTime() - start) / 1_000_000);
                game.nextBriefly();
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%nAll seats of Stonne write a turn's orders in %.0f ms in the mean, and %d ms at most, over %d turns.%n",
                millis.getAverage(),
                millis.getMax(),
                millis.getCount());
    }
}
