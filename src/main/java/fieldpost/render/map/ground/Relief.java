package fieldpost.render.map.ground;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Heights, as tinted layers with contour edges, lit from the north-west. */
public final class Relief {
    private static final int[] VALLEY = {0xED, 0xF1, 0xDA};
    private static final int[] SLOPE = {0xF6, 0xEC, 0xC9};
    private static final int[] SUMMIT = {0xE2, 0xBF, 0x8E};

    /** A map with a knoll or two should not look like mountains. */
    private static final int FEWEST_TINTS = 4;

    /** Heights may span hundreds of contours; no more than this many are drawn. */
    private static final int MOST_CONTOURS = 24;

    /** A contour is numbered once in this many hexsides. */
    private static final int NUMBERED_EVERY = 45;

    private static final String BROWN = "#85531f";

    private record Contour(int level, Outline outline) {}

    private final HexMap map;
    private final List<Contour> contours = new ArrayList<>();

    public Relief(HexMap map) {
        this.map = map;
        var heights = map.grid().whole().stream().mapToInt(map::height).summaryStatistics();
        int interval = 1 + (heights.getMax() - heights.getMin()) / MOST_CONTOURS;
        for (int level = heights.getMin() + 1; level <= heights.getMax(); level += interval) {
            contours.add(new Contour(level, outlineOf(level)));
        }
    }

    /** Where the ground falls by several contours in one hex, their lines share the distance evenly. */
    private Outline outlineOf(int level) {
        return Outline.of(map.grid(), Topography.withRim(map.grid()).filter(hex -> height(hex) >= level), side -> {
                    int top = height(side.inside());
                    int foot = Math.min(level - 1, height(side.outside()));
                    return (top - level + 0.5) / (top - foot);
                })
                .relaxed(4);
    }

    private int height(Hex hex) {
        return map.height(Topography.nearestOn(map.grid(), hex));
    }

    public void tint(Svg svg, Box sheet) {
        svg.draw(sheet.grownBy(2).path(), SvgStyle.filled(tint(0)));
        boolean isLarge = Topography.isLarge(map);
        double[] shadows = isLarge ? new double[] {4, 9} : new double[] {1.5, 3, 5, 7, 9.5, 12};
        for (int i = 0; i < contours.size(); i++) {
            Contour contour = contours.get(i);
            svg.fine(() -> {
                stamp(svg, contour, -3.5, SvgStyle.washed("#fff", 0.5));
                for (double reach : shadows) {
                    stamp(svg, contour, reach, SvgStyle.washed("#3d3a45", isLarge ? 0.12 : 0.043));
                }
            });
            stamp(svg, contour, 0, SvgStyle.filled(tint(i + 1)));
        }
    }

    private static void stamp(Svg svg, Contour contour, double shift, SvgStyle pen) {
        svg.painted(
                pen,
                () -> svg.stamp(
                        "contour" + contour.level(),
                        new Point(shift, shift),
                        shape -> shape.draw(contour.outline(), new SvgStyle(""))));
    }

    /** The lines go on after the cover, to show through woods. Each bears the height of the ground above it. */
    void outline(Svg svg) {
        for (Contour contour : contours) {
            stamp(svg, contour, 0, SvgStyle.line(BROWN, 1).faint(0.62));
            Lettering number = Lettering.upright(Integer.toString(contour.level()), 10);
            for (List<Point> loop : contour.outline().loops()) {
                for (int i = 0; i < loop.size(); i += NUMBERED_EVERY) {
                    Point at = loop.get(i);
                    svg.near(at, () -> svg.fine(() -> number.writeHaloed(svg, at, BROWN)));
                }
            }
        }
    }

    private String tint(int layer) {
        double share = 2.0 * layer / Math.max(FEWEST_TINTS, contours.size());
        return share <= 1 ? blend(VALLEY, SLOPE, share) : blend(SLOPE, SUMMIT, share - 1);
    }

    private static String blend(int[] from, int[] to, double share) {
        return IntStream.range(0, from.length)
                .mapToObj(i -> Long.toHexString(Math.round(from[i] + (to[i] - from[i]) * share)))
                .collect(joining("", "#", ""));
    }
}
