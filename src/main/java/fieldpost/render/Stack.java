package fieldpost.render;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.map.Hex;
import java.util.List;
import java.util.TreeMap;

/** The counters of one hex, fanned out so that the tag of each shows below the next. */
record Stack(Hex hex, List<Counter> counters) {
    /** How far a tall stack may reach into the hexes above and below. */
    private static final double WIDEST_FAN = 36;

    static List<Stack> of(List<Counter> counters) {
        return counters.stream().collect(groupingBy(Counter::hex, TreeMap::new, toList())).entrySet().stream()
                .map(stack -> new Stack(stack.getKey(), stack.getValue()))
                .toList();
    }

    Box box() {
        return Box.around(Point.of(hex), 34, 32 + step() * (counters.size() - 1));
    }

    void draw(Svg svg) {
        double middle = (counters.size() - 1) / 2.0;
        for (int i = counters.size() - 1; i >= 0; i--) {
            Counter counter = counters.get(i);
            Point offset = new Point(step() * 0.4, step()).times(i - middle);
            svg.moved(Point.of(hex).plus(offset).plus(0, 1), scale(), () -> counter.draw(svg));
        }
    }

    private double scale() {
        return counters.size() == 1 ? 1 : counters.size() <= 3 ? 0.9 : 0.78;
    }

    private double step() {
        return Math.min((Counter.TAG_HEIGHT + 1) * scale(), WIDEST_FAN / Math.max(1, counters.size() - 1));
    }
}
