package fieldpost.simulation.balance;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/**
 * Games under one set of rules. It holds only counts, so it is the same in whatever order they were added.
 *
 * @param refused the games in which some order was set aside for an error
 */
public record GameSeries(int games, List<Score> sides, int refused) {
    /**
     * One side's part.
     *
     * @param losses the number of games for each count of steps lost
     * @param held for each objective and turn from 0, the games in which the side held it
     */
    public record Score(int wins, SortedMap<Integer, Integer> losses, List<List<Integer>> held) {
        Score plus(Score other) {
            SortedMap<Integer, Integer> both = new TreeMap<>(losses);
            other.losses.forEach((steps, games) -> both.merge(steps, games, Integer::sum));
            return new Score(
                    wins + other.wins, both, zip(held, other.held, (some, more) -> zip(some, more, Integer::sum)));
        }
    }

    GameSeries plus(GameSeries other) {
        return new GameSeries(games + other.games, zip(sides, other.sides, Score::plus), refused + other.refused);
    }

    static <T> List<T> zip(List<T> some, List<T> more, BinaryOperator<T> add) {
        return IntStream.range(0, some.size())
                .mapToObj(at -> add.apply(some.get(at), more.get(at)))
                .toList();
    }
}
