package fieldpost.simulation.balance;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * How a count is spread over games.
 *
 * @param deviation the sample's standard deviation
 * @param low the 10th percentile, by nearest rank
 * @param high the 90th
 */
public record Distribution(double mean, double deviation, int least, int low, int median, int high, int most) {
    /** From the number of games in which each count came up. */
    static Distribution of(SortedMap<Integer, Integer> games) {
        int[] all = games.entrySet().stream()
                .flatMapToInt(count -> IntStream.generate(count::getKey).limit(count.getValue()))
                .toArray();
        double mean = Arrays.stream(all).average().orElseThrow();
        double squares = Arrays.stream(all)
                .mapToDouble(count -> (count - mean) * (count - mean))
                .sum();
        double deviation = Math.sqrt(squares / Math.max(1, all.length - 1));
        return new Distribution(
                Math.round(mean * 10) / 10.0,
                Math.round(deviation * 10) / 10.0,
                all[0],
                percentile(all, 10),
                percentile(all, 50),
                percentile(all, 90),
                all[all.length - 1]);
    }

    private static int percentile(int[] sorted, int percent) {
        return sorted[(sorted.length * percent + 99) / 100 - 1];
    }
}
