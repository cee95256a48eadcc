package fieldpost.server.game.balance;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import fieldpost.simulation.balance.BalanceTally;
import fieldpost.simulation.balance.ConfidenceInterval;
import fieldpost.simulation.balance.Distribution;
import fieldpost.simulation.balance.RuleComparison;
import fieldpost.simulation.balance.SeriesSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Lays the odds out as charts, and as the rows of the tables that go with them. */
record BalanceCharts(BalanceTally odds) {
    private static final List<String> INKS = List.of("first", "second", "neither");

    /** A side, or the draws, under one set of rules. */
    record Row(String label, String ink, String side, SeriesSummary figures) {
        public int wins() {
            return requireNonNull(figures.wins().get(side));
        }

        public ConfidenceInterval rate() {
            return requireNonNull(figures.winRates().get(side));
        }

        public Distribution lost() {
            return requireNonNull(figures.losses().get(side));
        }
    }

    public List<Row> outcomes() {
        List<BalanceTally.Column> columns = odds.columns();
        List<Row> rows = new ArrayList<>();
        odds.question().outcomes().forEach((side, name) -> {
            for (int at = 0; at < columns.size(); at++) {
                BalanceTally.Column column = columns.get(at);
                String label = column.heading().isEmpty()
                        ? name
                        : name + ", " + column.heading().toLowerCase(Locale.ROOT);
                rows.add(new Row(label, ink(side) + (at > 0 ? " pale" : ""), side, column.figures()));
            }
        });
        return rows;
    }

    public List<Row> sides() {
        return outcomes().stream()
                .filter(row -> !row.side().equals(SeriesSummary.DRAW))
                .toList();
    }

    private String ink(String side) {
        return INKS.get(List.copyOf(odds.question().outcomes().keySet()).indexOf(side));
    }

    public RangeChart wins() {
        List<RangeChart.Bar> bars = outcomes().stream()
                .filter(row -> !row.side().equals(SeriesSummary.DRAW) || hasDraws())
                .map(row -> bar(row.label(), row.rate().asShare(), row.ink(), row.rate()))
                .toList();
        return new RangeChart("Each side’s share of wins. The figures are in the table below.", 0, 100, "%", bars);
    }

    private boolean hasDraws() {
        return outcomes().stream().anyMatch(row -> row.side().equals(SeriesSummary.DRAW) && row.wins() > 0);
    }

    public RangeChart differences(RuleComparison both) {
        List<RangeChart.Bar> bars = both.differences().entrySet().stream()
                .map(side -> bar(
                        requireNonNull(odds.question().outcomes().get(side.getKey())),
                        side.getValue().asDifference(),
                        ink(side.getKey()),
                        side.getValue()))
                .toList();
        int reach = Math.min(
                100,
                RangeChart.roundUp(bars.stream()
                        .mapToDouble(bar -> Math.max(-bar.low(), bar.high()))
                        .max()
                        .orElseThrow()));
        return new RangeChart(
                bars.stream().map(bar -> bar.label() + ": " + bar.figure()).collect(joining("; ")),
                -reach,
                reach,
                "",
                bars);
    }

    private static RangeChart.Bar bar(String label, String figure, String ink, ConfidenceInterval interval) {
        double value = 100 * interval.value();
        return new RangeChart.Bar(
                label,
                figure,
                ink,
                Math.min(0, value),
                Math.max(0, value),
                100 * interval.low(),
                100 * interval.high(),
                value);
    }

    public RangeChart losses() {
        List<RangeChart.Bar> bars = sides().stream()
                .map(row -> {
                    Distribution lost = row.lost();
                    return new RangeChart.Bar(
                            row.label(),
                            "mean " + lost.mean(),
                            row.ink(),
                            lost.low(),
                            lost.high(),
                            lost.least(),
                            lost.most(),
                            lost.mean());
                })
                .toList();
        int end = RangeChart.roundUp(
                bars.stream().mapToDouble(RangeChart.Bar::high).max().orElseThrow());
        return new RangeChart(
                "The " + odds.question().strength().many()
                        + " that each side loses. The figures are in the table below.",
                0,
                end,
                "",
                bars);
    }

    /** For each objective, a chart for each set of rules. */
    public List<List<HoldingChart>> holdings() {
        List<BalanceTally.Column> columns = odds.columns();
        return IntStream.range(0, odds.question().places().size())
                .mapToObj(place -> columns.stream()
                        .map(column -> HoldingChart.of(
                                column.heading(),
                                column.figures().objectives().get(place),
                                column.figures().games()))
                        .toList())
                .toList();
    }
}
