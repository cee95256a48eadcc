package fieldpost.render.map;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The counters of one hex, fanned out so that the tag of each shows below the next. */
record CounterStack(Grid grid, Hex hex, List<Counter> counters) {
    /** How far a tall stack may reach into the hexes above and below. */
    private static final double WIDEST_FAN = 27;

    /** In a stack of more counters than this, like units share one. */
    private static final int ROOM = 2;

    static List<CounterStack> of(Grid grid, List<Counter> counters) {
        return counters.stream().collect(groupingBy(Counter::hex, TreeMap::new, toList())).entrySet().stream()
                .map(stack -> new CounterStack(grid, stack.getKey(), thinned(stack.getValue())))
                .toList();
    }

    /** The freshest knowledge lies on top. */
    private static List<Counter> thinned(List<Counter> counters) {
        Stream<Counter> shown = counters.size() <= ROOM
                ? counters.stream()
                : counters.stream()
                        .collect(groupingBy(Counter::likeness, LinkedHashMap::new, toList()))
                        .values()
                        .stream()
                        .map(Counter::of);
        return shown.sorted(comparingInt(counter -> counter.bearing().age())).toList();
    }

    Box box() {
        return Box.around(Point.of(grid, hex), 34, 32 + step() * (counters.size() - 1));
    }

    void draw(Svg svg, boolean crowded) {
        List<String> units =
                counters.stream().flatMap(counter -> counter.units().stream()).toList();
        svg.near(Point.of(grid, hex), () -> svg.stacked(units, () -> fan(svg, crowded)));
    }

    private void fan(Svg svg, boolean crowded) {
        double middle = (counters.size() - 1) / 2.0;
        for (int i = counters.size() - 1; i >= 0; i--) {
            Counter counter = counters.get(i);
            Point offset = new Point(step() * 0.4, step()).times(i - middle);
            svg.moved(Point.of(grid, hex).plus(offset).plus(0, 1), scale(), () -> counter.draw(svg, crowded));
        }
    }

    private double scale() {
        return counters.size() == 1 ? 1 : counters.size() <= ROOM ? 0.9 : 0.8;
    }

    private double step() {
        return Math.min((Counter.TAG_HEIGHT + 1) * scale(), WIDEST_FAN / Math.max(1, counters.size() - 1));
    }
}
