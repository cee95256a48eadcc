package fieldpost.systems.platoon;

import static java.util.stream.Collectors.groupingBy;

import fieldpost.engine.orders.OrderFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the figures of {@code docs/platoon.md}. Run it with {@code ops/staff-figures}. */
public final class StaffFigures {
    private StaffFigures() {}

    public static void main(String[] args) {
        int games = args.length > 0 ? Integer.parseInt(args[0]) : 200;
        advantages(games);
        List<Trials.StonneGame> stonne = Trials.stonne(games);
        System.out.println("Stonne, in " + games + " games");

        System.out.println("  changes of hands: median " + Trials.median(stonne, Trials.StonneGame::changesOfHands)
                + ", " + tally(stonne, Trials.StonneGame::changesOfHands));
        System.out.println(
                "  French counter-attacks: median " + Trials.median(stonne, Trials.StonneGame::counterAttacks) + ", "
                        + tally(stonne, Trials.StonneGame::counterAttacks));

        List<Audit.Verdict> battles = IntStream.rangeClosed(1, 5 * games)
                .parallel()
                .mapToObj(Audit::of)
                .toList();
        List<String> faults =
                battles.stream().flatMap(verdict -> verdict.faults().stream()).toList();
        System.out.println("Random battles: " + 5 * games + ", with " + faults.size() + " faults");
        faults.forEach(fault -> System.out.println("  " + fault));
        Habits habits = Habits.sum(battles.stream().map(Audit.Verdict::habits).toList());
        for (Habits.Habit habit : Habits.Habit.values()) {
            System.out.printf(
                    Locale.ROOT,
                    "  %5.1f%% of %d %s%n",
                    habits.percent(habit),
                    habits.chances().get(habit),
                    habit.title);
        }
    }

    static void advantages(int games) {
        System.out.println("A set piece: the attack wins, of " + games + " games, when");
        for (Advantage advantage : Advantage.values()) {
            System.out.printf(
                    Locale.ROOT,
                    "  %-64s %d%n",
                    advantage.title,
                    Ladder.wins("blue", Ladder.play(advantage.setup(), OrderFile.EMPTY, games)));
        }
    }

    private static <G, K> Map<K, Long> tally(List<G> games, Function<G, K> key) {
        return games.stream().collect(groupingBy(key, TreeMap::new, Collectors.counting()));
    }
}
