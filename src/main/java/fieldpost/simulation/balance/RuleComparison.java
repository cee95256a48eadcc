package fieldpost.simulation.balance;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What a house rule does to a scenario.
 *
 * @param differences by side: its share of wins with the rule on, less that with it off
 * @param alike the pairs of games that went the same way
 */
public record RuleComparison(
        String rule,
        String verdict,
        Map<String, ConfidenceInterval> differences,
        int alike,
        SeriesSummary on,
        SeriesSummary off) {
    static RuleComparison of(BalanceQuestion question, PairedGames pairs) {
        return new RuleComparison(
                requireNonNull(question.rule()).key(),
                verdict(question.sides(), pairs),
                question.bySide(pairs::difference),
                pairs.alike(),
                SeriesSummary.of(question, pairs.on()),
                SeriesSummary.of(question, pairs.off()));
    }

    private static String verdict(List<BalanceQuestion.Party> sides, PairedGames pairs) {
        if (pairs.alike() == pairs.on().games()) {
            return "The rule changed nothing: winner, losses and objectives were the same in every pair of games. The stock plans may never bring it into play.";
        }
        // Where one side's gain is the other's loss, the gain is named.
        int side = IntStream.range(0, sides.size())
                .boxed()
                .max(Comparator.<Integer, Boolean>comparing(
                                each -> pairs.difference(each).excludesZero())
                        .thenComparing(each -> pairs.difference(each).value()))
                .orElseThrow();
        ConfidenceInterval difference = pairs.difference(side);
        String name = sides.get(side).name();
        String change = " share of wins changes by " + difference.asDifference() + ".";
        if (difference.excludesZero()) {
            return "The rule " + (difference.value() > 0 ? "favours " : "works against ") + name + ", whose" + change;
        }
        return "These games do not show that the rule favours either side. For " + name + ", the" + change
                + " Chance alone could do that.";
    }
}
