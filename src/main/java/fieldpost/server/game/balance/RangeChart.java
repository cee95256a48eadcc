package fieldpost.server.game.balance;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Bars with whiskers on one scale. Positions are shares of the width, so lettering keeps its size on any screen.
 *
 * @param description for those who cannot see it
 */
record RangeChart(String description, int from, int to, String unit, List<Bar> bars) {
    private static final int PARTS = 4;
    private static final int ROW = 46;
    private static final int AXIS = 24;

    /**
     * A box from {@code start} to {@code end}, a whisker from {@code low} to {@code high}, and a dot.
     *
     * @param ink its CSS classes
     */
    record Bar(
            String label, String figure, String ink, double start, double end, double low, double high, double dot) {}

    record Tick(String at, String label, String anchor) {}

    /** The least end of a scale that holds the value and falls into round parts. */
    static int roundUp(double value) {
        return IntStream.iterate(1, power -> power * 10)
                .flatMap(power -> IntStream.of(1, 2, 3, 5).map(step -> PARTS * step * power))
                .filter(end -> end >= value)
                .findFirst()
                .orElseThrow();
    }

    public String at(double value) {
        return span(from, value);
    }

    public String span(double start, double end) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * (end - start) / (to - from));
    }

    public int top(int row) {
        return ROW * row;
    }

    public int height() {
        return top(bars.size()) + AXIS;
    }

    public List<Tick> ticks() {
        return IntStream.rangeClosed(0, PARTS)
                .map(part -> from + part * (to - from) / PARTS)
                .mapToObj(value ->
                        new Tick(at(value), value + unit, value == from ? "start" : value == to ? "end" : "middle"))
                .toList();
    }
}
