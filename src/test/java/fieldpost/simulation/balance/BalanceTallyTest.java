package fieldpost.simulation.balance;

import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.engine.view.StrengthUnit;
import fieldpost.tiny.Patrols;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceTallyTest {
    private static final BalanceQuestion QUESTION = new BalanceQuestion(
            "Trial",
            List.of(
                    new BalanceQuestion.Party("blue", "Blue", List.of(BalanceQuestion.Player.STOCK_PLANS)),
                    new BalanceQuestion.Party("red", "Red", List.of(BalanceQuestion.Player.STOCK_PLANS))),
            List.of(),
            StrengthUnit.STEPS,
            Patrols.LANTERNS);

    /** With z² = 3.8415: (hits + 1.9207 ± 1.96 √(hits × misses / games + 0.9604)) / (games + 3.8415). */
    @ParameterizedTest
    @CsvSource({
        "50, 100, 0.4038, 0.5962",
        "81, 263, 0.2553, 0.3662",
        "0, 20, 0, 0.1611",
        "20, 20, 0.8389, 1",
        "1, 29, 0.0061, 0.1718"
    })
    void aShareHasWilsonsInterval(int hits, int games, double low, double high) {
        assertThat(ConfidenceInterval.ofShare(hits, games))
                .extracting(ConfidenceInterval::low, ConfidenceInterval::high)
                .containsExactly(low, high);
    }

    /** For the first: −6/23 ± 1.96 √((10/23 − 36/529) / 23) = −0.2609 ± 0.2475. For the second: ± 1.96 √2 / 100. */
    @ParameterizedTest
    @CsvSource({"1, 7, 21, -0.2857, -0.5084, -0.0134", "0, 0, 98, 0, -0.0277, 0.0277", "2, 0, 2, 1, -0.3487, 1"})
    void aPairedDifferenceHasBonettAndPricesInterval(
            int gained, int lost, int pairs, double value, double low, double high) {
        assertThat(ConfidenceInterval.ofPairs(gained, lost, pairs)).isEqualTo(new ConfidenceInterval(value, low, high));
    }

    /** 2 4 4 4 5 5 7 9: the squares about 5 add up to 32, and √(32/7) = 2.14. */
    @Test
    void aSpreadIsThatOfTheSample() {
        assertThat(Distribution.of(new TreeMap<>(Map.of(2, 1, 4, 3, 5, 2, 7, 1, 9, 1))))
                .isEqualTo(new Distribution(5, 2.1, 2, 2, 4, 9, 9));
    }

    @Test
    void theVerdictRestsOnThePairsThatEndDifferently() {
        assertThat(verdict(Map.of("red blue", 7, "blue red", 1, "blue blue", 13)))
                .isEqualTo("The rule favours Red, whose share of wins changes by +28.6 points (+1.3 to +50.8).");
        assertThat(verdict(Map.of("red blue", 46, "blue red", 40)))
                .startsWith("These games do not show")
                .contains("For Red", "+7.0 points");
        assertThat(verdict(Map.of("draw blue", 10, "red red", 10))).startsWith("The rule works against Blue");
        assertThat(verdict(Map.of("blue blue", 5, "draw draw", 5))).startsWith("The rule changed nothing");
    }

    /** From how often each pair of winners came up, with the rule on and off. */
    private static String verdict(Map<String, Integer> winners) {
        PairedGames pairs = winners.entrySet().stream()
                .flatMap(kind ->
                        Collections.nCopies(kind.getValue(), kind.getKey().split(" ", 2)).stream())
                .map(pair -> PairedGames.ofOne(wonBy(pair[0]), wonBy(pair[1])))
                .reduce(PairedGames::plus)
                .orElseThrow();
        return RuleComparison.of(QUESTION, pairs).verdict();
    }

    private static GameSeries wonBy(String winner) {
        return new GameSeries(
                1,
                Stream.of("blue", "red")
                        .map(side -> new GameSeries.Score(
                                side.equals(winner) ? 1 : 0, new TreeMap<>(Map.of(0, 1)), List.of()))
                        .toList(),
                0);
    }
}
