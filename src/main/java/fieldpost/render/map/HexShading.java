package fieldpost.render.map;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;

/** The map's answers: what can be seen from a hex, and what a unit can do. */
final class HexShading {
    private static final double RADIUS = Point.HEX / Math.sqrt(3);
    private static final String LIGHT = "#ffe14d";

    // The key in map.css repeats these three.
    private static final String REACH = "#1d7a3a";
    private static final String RANGE = "#d9480f";
    private static final String EXPOSURE = "#6b3fa0";

    private HexShading() {}

    static Svg of(Grid grid, Hex eye, Area seen) {
        Svg svg = new Svg();
        svg.draw(path(grid, grid.whole().minus(seen)), SvgStyle.washed(SideColours.BLACK, 0.3));
        svg.draw(path(grid, seen), SvgStyle.washed(LIGHT, 0.3));
        svg.draw(hexagon(grid, eye), SvgStyle.washed(LIGHT, 0.8).edged(SideColours.BLACK, 2.5));
        return svg;
    }

    /** A wash, a line and dots, so that each can be read where they overlap, and without colour. */
    static Svg of(Grid grid, UnitSurvey survey) {
        Svg svg = new Svg();
        for (UnitSurvey.Extent extent : survey.extents().stream()
                .sorted(comparing(UnitSurvey.Extent::kind))
                .toList()) {
            Area area = extent.area();
            switch (extent.kind()) {
                case EXPOSURE -> svg.draw(path(grid, area), SvgStyle.washed(EXPOSURE, 0.25));
                case REACH ->
                    svg.draw(Outline.of(grid, area.stream(), side -> 0.5).rounded(), SvgStyle.line(REACH, 4));
                case RANGE ->
                    svg.draw(
                            area.stream()
                                    .map(hex -> Curve.circle(Point.of(grid, hex), 4.5))
                                    .collect(joining()),
                            SvgStyle.filled(RANGE).edged(SideColours.PAPER, 1));
            }
        }
        svg.draw(hexagon(grid, survey.hex()), SvgStyle.washed(LIGHT, 0.8).edged(SideColours.BLACK, 2.5));
        return svg;
    }

    static Svg queries(Grid grid, Area hexes) {
        Svg svg = new Svg();
        svg.draw(path(grid, hexes), SvgStyle.washed("#c2187a", 0.22));
        hexes.forEach(hex -> svg.stamp(
                "query",
                Point.of(grid, hex),
                shape -> Lettering.upright("?", 18).write(shape, new Point(0, 2), "#c2187a")));
        return svg;
    }

    private static String path(Grid grid, Area area) {
        return area.stream().map(hex -> hexagon(grid, hex)).collect(joining());
    }

    static String hexagon(Grid grid, Hex hex) {
        StringBuilder path = new StringBuilder();
        for (int corner = 0; corner < Hex.DIRECTIONS; corner++) {
            double angle = corner * Math.PI / 3;
            path.append(corner == 0 ? 'M' : 'L')
                    .append(Point.of(grid, hex)
                            .plus(new Point(RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)).laidOn(grid)));
        }
        return path.append('Z').toString();
    }
}
