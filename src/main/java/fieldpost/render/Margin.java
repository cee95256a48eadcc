package fieldpost.render;

import fieldpost.map.Grid;
import fieldpost.map.Hex;
import java.util.List;

/** The border of a printed map, with the numbers of its columns and rows. */
final class Margin {
    static final double WIDTH = 18;

    private Margin() {}

    static Svg around(Box view, Grid grid) {
        Svg svg = new Svg();
        Box outer = view.grownBy(WIDTH + 2);
        for (Box strip : List.of(
                new Box(outer.left(), outer.top(), outer.right(), view.top()),
                new Box(outer.left(), view.bottom(), outer.right(), outer.bottom()),
                new Box(outer.left(), outer.top(), view.left(), outer.bottom()),
                new Box(view.right(), outer.top(), outer.right(), outer.bottom()))) {
            svg.draw(strip.path(), Pen.filled(Ink.PAPER));
        }
        svg.draw(view.path(), Pen.line(Ink.BLACK, 1));
        for (int i = 1; i <= Math.max(grid.columns(), grid.rows()); i++) {
            String label = grid.label(new Hex(i, i));
            Lettering number = Lettering.upright(label.substring(label.length() / 2), 11);
            double x = Point.of(new Hex(i, 1)).x();
            double y = Point.of(new Hex(1, i)).y() + Point.HEX / 4;
            if (i <= grid.columns() && x > view.left() && x < view.right()) {
                write(svg, number, new Point(x, view.top() - WIDTH / 2), new Point(x, view.bottom() + WIDTH / 2));
            }
            if (i <= grid.rows() && y > view.top() && y < view.bottom()) {
                write(svg, number, new Point(view.left() - WIDTH / 2, y), new Point(view.right() + WIDTH / 2, y));
            }
        }
        return svg;
    }

    private static void write(Svg svg, Lettering number, Point one, Point opposite) {
        number.write(svg, one, "#66624f");
        number.write(svg, opposite, "#66624f");
    }
}
