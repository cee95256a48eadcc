package fieldpost.render.map.drawing;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Path data from points. */
public final class Curve {
    private Curve() {}

    public static String line(Point... points) {
        return Arrays.stream(points).map(Point::toString).collect(joining("L", "M", ""));
    }

    public static String polygon(List<Point> corners) {
        return line(corners.toArray(Point[]::new)) + "Z";
    }

    public static String circle(Point centre, double radius) {
        String arc = "a" + new Point(radius, radius) + " 0 1 1 ";
        return "M" + centre.plus(-radius, 0) + arc + new Point(2 * radius, 0) + arc + new Point(-2 * radius, 0) + "Z";
    }

    /** A smooth line that passes through every point. */
    public static String through(List<Point> points) {
        StringBuilder path = new StringBuilder("M" + points.get(0));
        for (int i = 1; i < points.size(); i++) {
            Point from = points.get(i - 1);
            Point to = points.get(i);
            Point leaving = to.minus(points.get(Math.max(0, i - 2))).times(1 / 6.0);
            Point arriving =
                    points.get(Math.min(points.size() - 1, i + 1)).minus(from).times(1 / 6.0);
            path.append("C" + from.plus(leaving) + " " + to.minus(arriving) + " " + to);
        }
        return path.toString();
    }

    /** A smooth line from the first point to the last, which cuts the corners between. */
    public static String winding(List<Point> points) {
        StringBuilder path = new StringBuilder(line(points.get(0), points.get(0).toward(points.get(1), 0.5)));
        for (int i = 1; i < points.size() - 1; i++) {
            path.append("Q" + points.get(i) + " " + points.get(i).toward(points.get(i + 1), 0.5));
        }
        return path + "L" + points.get(points.size() - 1);
    }

    /** A smooth closed line that cuts every corner. */
    static String rounded(List<Point> corners) {
        StringBuilder path =
                new StringBuilder("M" + corners.get(corners.size() - 1).toward(corners.get(0), 0.5));
        for (int i = 0; i < corners.size(); i++) {
            Point corner = corners.get(i);
            path.append("Q" + corner + " " + corner.toward(corners.get((i + 1) % corners.size()), 0.5));
        }
        return path + "Z";
    }

    /** The centres of a chain of hexes with the zigzag taken out. Each stays in its hex, and the pinned stay put. */
    public static List<Point> eased(Grid grid, List<Hex> hexes, Predicate<Hex> pinned) {
        List<Point> points = hexes.stream().map(hex -> Point.of(grid, hex)).toList();
        for (int pass = 0; pass < 4; pass++) {
            List<Point> next = new ArrayList<>(points);
            for (int i = 1; i < points.size() - 1; i++) {
                Point pulled = points.get(i).toward(points.get(i - 1).toward(points.get(i + 1), 0.5), 0.5);
                double slack = pinned.test(hexes.get(i)) ? 0 : Point.HEX * 0.32;
                next.set(i, Point.of(grid, hexes.get(i)).nudgedToward(pulled, slack));
            }
            points = next;
        }
        return points;
    }
}
