package fieldpost.server.editor.backdrop;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How one plane looks from another: a 3 × 3 matrix, row by row, on homogeneous coordinates. */
final class Perspective {
    static final Perspective NONE = new Perspective(1, 0, 0, 0, 1, 0, 0, 0, 1);

    /** Twice the area of a triangle that is too thin to steer by, where the plane's side is 1. */
    private static final double SLIVER = 1e-4;

    private final double[] cells;

    private Perspective(double... cells) {
        this.cells = cells;
    }

    /** Takes three points to three others and keeps parallels, or four to four. Empty if three lie in a line. */
    static Optional<Perspective> taking(List<PicturePoint> from, List<PicturePoint> to) {
        return frameOf(from).flatMap(source -> frameOf(to).map(target -> target.after(source.inverse())));
    }

    /** Takes the three unit vectors and their sum to the four points. */
    private static Optional<Perspective> frameOf(List<PicturePoint> spots) {
        PicturePoint a = spots.get(0);
        PicturePoint b = spots.get(1);
        PicturePoint c = spots.get(2);
        PicturePoint d =
                spots.size() > 3 ? spots.get(3) : new PicturePoint(b.x() + c.x() - a.x(), b.y() + c.y() - a.y());
        double u = area(d, b, c);
        double v = area(a, d, c);
        double w = area(a, b, d);
        return DoubleStream.of(u, v, w, area(a, b, c)).anyMatch(area -> Math.abs(area) < SLIVER)
                ? Optional.empty()
                : Optional.of(
                        new Perspective(u * a.x(), v * b.x(), w * c.x(), u * a.y(), v * b.y(), w * c.y(), u, v, w));
    }

    private static double area(PicturePoint a, PicturePoint b, PicturePoint c) {
        return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
    }

    PicturePoint of(double x, double y) {
        double depth = row(2, x, y);
        return new PicturePoint(row(0, x, y) / depth, row(1, x, y) / depth);
    }

    /** Whether the unit square comes out in one piece, and not as in a mirror. */
    boolean isUpright() {
        List<PicturePoint> corners = List.of(of(0, 0), of(1, 0), of(1, 1), of(0, 1));
        return IntStream.range(0, 4)
                .allMatch(i -> area(corners.get(i), corners.get((i + 1) % 4), corners.get((i + 2) % 4)) > 0);
    }

    Perspective inverse() {
        double[] inverse = new double[9];
        double determinant = IntStream.range(0, 3)
                .mapToDouble(i -> cells[i] * cofactor(0, i))
                .sum();
        Arrays.setAll(inverse, i -> cofactor(i % 3, i / 3) / determinant);
        return new Perspective(inverse);
    }

    /** As CSS has it. It draws only what has a positive depth, which the given point then has. */
    String css(PicturePoint visible) {
        double depth = row(2, visible.x(), visible.y());
        return "matrix3d(%s,%s,0,%s,%s,%s,0,%s,0,0,1,0,%s,%s,0,%s)"
                .formatted(IntStream.of(0, 3, 6, 1, 4, 7, 2, 5, 8)
                        .mapToObj(i -> cells[i] / depth)
                        .toArray());
    }

    private Perspective after(Perspective first) {
        double[] product = new double[9];
        Arrays.setAll(
                product,
                i -> IntStream.range(0, 3)
                        .mapToDouble(k -> cell(i / 3, k) * first.cell(k, i % 3))
                        .sum());
        return new Perspective(product);
    }

    private double row(int row, double x, double y) {
        return cells[3 * row] * x + cells[3 * row + 1] * y + cells[3 * row + 2];
    }

    private double cofactor(int row, int column) {
        return cell(row + 1, column + 1) * cell(row + 2, column + 2)
                - cell(row + 1, column + 2) * cell(row + 2, column + 1);
    }

    private double cell(int row, int column) {
        return cells[row % 3 * 3 + column % 3];
    }
}
