package fieldpost.render.map;

import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.Arrays;
import java.util.SortedMap;

/** A small bar chart of how many runs gave each number. */
public final class Histogram {
    private static final int MOST_BARS = 12;
    private static final int LEAST_BARS = 6;
    private static final double WIDTH = 400;
    private static final double HEIGHT = 80;

    private Histogram() {}

    /** As SVG that may stand inside HTML. Each bar has its numbers below it, and its share above. */
    public static String of(SortedMap<Integer, Integer> runs, String caption) {
        int span = (runs.lastKey() - runs.firstKey()) / MOST_BARS + 1;
        int first = runs.firstKey();
        int[] bars = new int[Math.max(LEAST_BARS, (runs.lastKey() - first) / span + 1)];
        runs.forEach((number, count) -> bars[(number - first) / span] += count);
        int tallest = Arrays.stream(bars).max().orElseThrow();
        int total = Arrays.stream(bars).sum();
        double width = WIDTH / bars.length;
        Svg svg = new Svg();
        for (int bar = 0; bar < bars.length; bar++) {
            double middle = (bar + 0.5) * width;
            double top = HEIGHT * (1 - (double) bars[bar] / tallest);
            int from = first + bar * span;
            if (bars[bar] > 0) {
                svg.draw(
                        new Box(middle - width * 0.42, top, middle + width * 0.42, HEIGHT).path(),
                        SvgStyle.filled("#6d7a4f"));
                Lettering.upright(Math.round(100f * bars[bar] / total) + "%", 13)
                        .write(svg, new Point(middle, top - 8), SideColours.BLACK);
            }
            Lettering.upright(span == 1 ? Integer.toString(from) : from + "–" + (from + span - 1), 13)
                    .noWiderThan(width - 4)
                    .write(svg, new Point(middle, HEIGHT + 11), SideColours.BLACK);
        }
        svg.draw(Curve.line(new Point(0, HEIGHT), new Point(WIDTH, HEIGHT)), SvgStyle.line(SideColours.BLACK, 1));
        Lettering.upright(caption, 13).write(svg, new Point(WIDTH / 2, HEIGHT + 28), "#66624f");
        return svg.document(new Box(0, -18, WIDTH, HEIGHT + 38));
    }
}
