package fieldpost.render;

import static java.util.stream.Collectors.joining;

import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;

/** Light on what can be seen from a hex, and shadow on the rest. */
final class Shading {
    private static final double RADIUS = Point.HEX / Math.sqrt(3);
    private static final String LIGHT = "#ffe14d";

    private Shading() {}

    static Svg of(Grid grid, Hex eye, Area seen) {
        Svg svg = new Svg();
        svg.draw(path(grid.whole().minus(seen)), Pen.washed(Ink.BLACK, 0.3));
        svg.draw(path(seen), Pen.washed(LIGHT, 0.3));
        svg.draw(hexagon(eye), Pen.washed(LIGHT, 0.8).edged(Ink.BLACK, 2.5));
        return svg;
    }

    private static String path(Area area) {
        return area.stream().map(Shading::hexagon).collect(joining());
    }

    private static String hexagon(Hex hex) {
        StringBuilder path = new StringBuilder();
        for (int corner = 0; corner < Hex.DIRECTIONS; corner++) {
            double angle = corner * Math.PI / 3;
            path.append(corner == 0 ? 'M' : 'L')
                    .append(Point.of(hex).plus(RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)));
        }
        return path.append('Z').toString();
    }
}
