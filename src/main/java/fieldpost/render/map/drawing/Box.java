package fieldpost.render.map.drawing;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.List;
import java.util.stream.Stream;

/** An upright rectangle on the sheet. */
public record Box(double left, double top, double right, double bottom) {
    public static Box around(Point centre, double width, double height) {
        return new Box(
                centre.x() - width / 2, centre.y() - height / 2, centre.x() + width / 2, centre.y() + height / 2);
    }

    /** There must be at least one hex. */
    public static Box around(Grid grid, Stream<Hex> hexes) {
        Point size = new Point(Point.HEX * 1.16, Point.HEX).laidOn(grid);
        return hexes.map(hex -> around(Point.of(grid, hex), size.x(), size.y()))
                .reduce(Box::joinedWith)
                .orElseThrow();
    }

    /** There must be at least one point. */
    static Box around(List<Point> points) {
        return points.stream()
                .map(point -> around(point, 1, 1))
                .reduce(Box::joinedWith)
                .orElseThrow();
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Point centre() {
        return new Point((left + right) / 2, (top + bottom) / 2);
    }

    public Box grownBy(double margin) {
        return new Box(left - margin, top - margin, right + margin, bottom + margin);
    }

    public Box joinedWith(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public double overlapWith(Box other) {
        if (other.left >= right || other.right <= left || other.top >= bottom || other.bottom <= top) {
            return 0;
        }
        return (Math.min(right, other.right) - Math.max(left, other.left))
                * (Math.min(bottom, other.bottom) - Math.max(top, other.top));
    }

    /** Slid inside another box, and cut down only if it is the larger. */
    public Box keptWithin(Box bounds) {
        double width = Math.min(width(), bounds.width());
        double height = Math.min(height(), bounds.height());
        double x = Math.max(bounds.left, Math.min(left, bounds.right - width));
        double y = Math.max(bounds.top, Math.min(top, bounds.bottom - height));
        return new Box(x, y, x + width, y + height);
    }

    public String path() {
        return Curve.polygon(List.of(
                new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom)));
    }

    public String viewBox() {
        return new Point(left, top) + " " + new Point(width(), height());
    }
}
