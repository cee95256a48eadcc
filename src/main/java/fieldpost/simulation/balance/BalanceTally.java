package fieldpost.simulation.balance;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The games played so far, in a form that can be stored and added to.
 *
 * @param asSet under the scenario's own rules
 * @param pairs null unless a rule is compared
 */
public record BalanceTally(
        BalanceQuestion question,
        GameSeries asSet,
        @Nullable PairedGames pairs) {
    /** Figures under a heading: "Rule on", "Rule off", or none if no rule is compared. */
    public record Column(String heading, SeriesSummary figures) {}

    public BalanceTally plus(BalanceTally other) {
        return new BalanceTally(
                question, asSet.plus(other.asSet), pairs == null ? null : pairs.plus(requireNonNull(other.pairs)));
    }

    public SeriesSummary figures() {
        return SeriesSummary.of(question, asSet);
    }

    public Optional<RuleComparison> comparison() {
        return Optional.ofNullable(pairs).map(played -> RuleComparison.of(question, played));
    }

    public List<Column> columns() {
        return comparison()
                .map(both -> List.of(new Column("Rule on", both.on()), new Column("Rule off", both.off())))
                .orElseGet(() -> List.of(new Column("", figures())));
    }

    /** What makes the figures say less than they seem to. */
    public List<String> cautions() {
        Stream<String> idle = question.sides().stream()
                .filter(side -> side.players().isEmpty())
                .map(side -> side.name() + " has no stock plan, and plays without orders.");
        Stream<String> refusals = pairs == null
                ? refusals("Orders", asSet)
                : Stream.concat(
                        refusals("With the rule on, orders", pairs.on()),
                        refusals("With the rule off, orders", pairs.off()));
        return Stream.concat(idle, refusals).toList();
    }

    private static Stream<String> refusals(String opening, GameSeries series) {
        return series.refused() == 0
                ? Stream.empty()
                : Stream.of(opening + " were set aside for errors in " + series.refused() + " of " + series.games()
                        + " games.");
    }
}
