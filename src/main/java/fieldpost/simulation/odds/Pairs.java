package fieldpost.simulation.odds;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Games that were each played twice on the same dice, with a rule on and off.
 *
 * @param onlyOn for each side, the pairs that it won with the rule on, and not with it off
 * @param alike the pairs with the same winner, the same losses, and the same holders in every turn
 */
public record Pairs(Series on, Series off, List<Integer> onlyOn, int alike) {
    public static Pairs ofOne(Series on, Series off) {
        List<Integer> onlyOn = IntStream.range(0, on.sides().size())
                .mapToObj(side ->
                        on.sides().get(side).wins() > off.sides().get(side).wins() ? 1 : 0)
                .toList();
        return new Pairs(on, off, onlyOn, on.sides().equals(off.sides()) ? 1 : 0);
    }

    Pairs plus(Pairs other) {
        return new Pairs(
                on.plus(other.on),
                off.plus(other.off),
                Series.zip(onlyOn, other.onlyOn, Integer::sum),
                alike + other.alike);
    }

    /** A side's share of wins with the rule on, less that with it off. */
    Interval difference(int side) {
        int net = on.sides().get(side).wins() - off.sides().get(side).wins();
        return Interval.ofPairs(onlyOn.get(side), onlyOn.get(side) - net, on.games());
    }
}
