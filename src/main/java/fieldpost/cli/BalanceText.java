package fieldpost.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.orders.Names;
import fieldpost.simulation.balance.BalanceTally;
import fieldpost.simulation.balance.Distribution;
import fieldpost.simulation.balance.SeriesSummary;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The answer of {@code balance} as plain text.
 *
 * @param files the files of orders that it was given
 */
record BalanceText(BalanceTally odds, List<String> files, PrintWriter out) {
    private static final int TURNS_IN_A_LINE = 25;

    void print() {
        int games = odds.asSet().games();
        out.println(odds.question().title() + ": " + Names.count(games, "game")
                + (files.isEmpty() ? "" : " on " + Names.list(files, "and"))
                + odds.comparison()
                        .map(both -> ", with " + both.rule() + " on and off")
                        .orElse("")
                + ". Ranges in brackets are 95% confidence intervals.");
        out.println(odds.question().cast());
        odds.cautions().forEach(out::println);
        for (BalanceTally.Column column : odds.columns()) {
            out.println();
            if (!column.heading().isEmpty()) {
                out.println("== " + column.heading() + " ==");
            }
            print(column.figures());
        }
        odds.comparison().ifPresent(both -> {
            out.println();
            out.println("Share of wins with the rule on, less that with it off");
            both.differences().forEach((side, difference) -> row(name(side), difference.asDifference()));
            out.println(both.alike() + " of " + games + " pairs went the same way.");
            out.println(both.verdict());
        });
    }

    private void print(SeriesSummary figures) {
        out.println("Wins");
        figures.winRates()
                .forEach((side, rate) -> row(
                        name(side),
                        String.format(Locale.ROOT, "%4d  %s", figures.wins().get(side), rate.asShare())));
        out.println(odds.question().strength().title() + " lost");
        figures.losses().forEach((side, lost) -> row(name(side), describe(lost)));
        figures.objectives().forEach(objective -> print(objective, figures.games()));
    }

    private static String describe(Distribution lost) {
        return "mean " + lost.mean() + ", standard deviation " + lost.deviation() + "; " + lost.low() + " to "
                + lost.high() + " in four games of five, " + lost.least() + " to " + lost.most() + " in all";
    }

    private void print(SeriesSummary.Objective objective, int games) {
        out.println("Who holds " + objective.place() + ", in % of games");
        int turns = objective.held().values().iterator().next().size();
        for (int first = 0; first < turns; first += TURNS_IN_A_LINE) {
            int[] line = IntStream.range(first, Math.min(turns, first + TURNS_IN_A_LINE))
                    .toArray();
            row("Turn", cells(line, turn -> turn));
            objective
                    .held()
                    .forEach((side, held) ->
                            row(name(side), cells(line, turn -> Math.round(100f * held.get(turn) / games))));
        }
    }

    private static String cells(int[] turns, IntUnaryOperator figure) {
        return Arrays.stream(turns)
                .mapToObj(turn -> String.format(Locale.ROOT, "%4d", figure.applyAsInt(turn)))
                .collect(joining());
    }

    private String name(String side) {
        return requireNonNull(odds.question().outcomes().get(side));
    }

    private void row(String label, String text) {
        int width = odds.question().outcomes().values().stream()
                .mapToInt(String::length)
                .max()
                .orElseThrow();
        out.println("  " + label + " ".repeat(width - label.length() + 2) + text);
    }
}
