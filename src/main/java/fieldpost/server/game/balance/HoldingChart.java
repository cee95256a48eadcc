package fieldpost.server.game.balance;

import static java.util.stream.Collectors.joining;

import fieldpost.simulation.balance.SeriesSummary;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Who holds a place, a column for each turn: the first side's share of games rises from the foot, and the second's
 * hangs from the top. It is drawn a unit wide for each turn, and 100 high.
 */
record HoldingChart(String title, List<Integer> first, List<Integer> second) {
    private static final int MOST_TICKS = 8;

    static HoldingChart of(String heading, SeriesSummary.Objective objective, int games) {
        List<List<Integer>> shares = objective.held().values().stream()
                .map(held -> held.stream()
                        .map(count -> Math.round(100f * count / games))
                        .toList())
                .toList();
        return new HoldingChart(
                objective.place() + (heading.isEmpty() ? "" : ", " + heading.toLowerCase(Locale.ROOT)),
                shares.get(0),
                shares.get(1));
    }

    public int turns() {
        return first.size();
    }

    public String rising() {
        return first.stream().map(share -> "V" + (100 - share) + "h1").collect(joining("", "M0 100", "V100z"));
    }

    public String hanging() {
        return second.stream().map(share -> "V" + share + "h1").collect(joining("", "M0 0", "V0z"));
    }

    public List<RangeChart.Tick> ticks() {
        int step = (turns() + MOST_TICKS - 1) / MOST_TICKS;
        return IntStream.iterate(0, turn -> turn < turns(), turn -> turn + step)
                .mapToObj(turn -> new RangeChart.Tick(
                        String.format(Locale.ROOT, "%.2f%%", 100 * (turn + 0.5) / turns()),
                        Integer.toString(turn),
                        "middle"))
                .toList();
    }
}
