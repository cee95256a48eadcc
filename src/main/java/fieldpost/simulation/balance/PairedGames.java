package fieldpost.simulation.balance;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Games that were each played twice on the same dice, with a rule on and off.
 *
 * @param onlyOn for each side, the pairs that it won with the rule on, and not with it off
 * @param alike the pairs with the same winner, the same losses, and the same holders in every turn
 */
public record PairedGames(GameSeries on, GameSeries off, List<Integer> onlyOn, int alike) {
    public static PairedGames ofOne(GameSeries on, GameSeries off) {
        List<Integer> onlyOn = IntStream.range(0, on.sides().size())
                .mapToObj(side ->
                        on.sides().get(side).wins() > off.sides().get(side).wins() ? 1 : 0)
                .toList();
        return new PairedGames(on, off, onlyOn, on.sides().equals(off.sides()) ? 1 : 0);
    }

    PairedGames plus(PairedGames other) {
        return new PairedGames(
                on.plus(other.on),
                off.plus(other.off),
                GameSeries.zip(onlyOn, other.onlyOn, Integer::sum),
                alike + other.alike);
    }

    /** A side's share of wins with the rule on, less that with it off. */
    ConfidenceInterval difference(int side) {
        int net = on.sides().get(side).wins() - off.sides().get(side).wins();
        return ConfidenceInterval.ofPairs(onlyOn.get(side), onlyOn.get(side) - net, on.games());
    }
}
