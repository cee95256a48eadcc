package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.HexNumbering;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.List;

/** The border of a printed map, with the numbers of its columns and rows. */
final class MapMargin {
    static final double WIDTH = 18;

    private MapMargin() {}

    static Svg around(Box view, Grid grid) {
        Svg svg = new Svg();
        Box outer = view.grownBy(WIDTH + 2);
        for (Box strip : List.of(
                new Box(outer.left(), outer.top(), outer.right(), view.top()),
                new Box(outer.left(), view.bottom(), outer.right(), outer.bottom()),
                new Box(outer.left(), outer.top(), view.left(), outer.bottom()),
                new Box(view.right(), outer.top(), outer.right(), outer.bottom()))) {
            svg.draw(strip.path(), SvgStyle.filled(SideColours.PAPER));
        }
        svg.draw(view.path(), SvgStyle.line(SideColours.BLACK, 1));
        // A staggered line is numbered midway between its two halves.
        Point middle = new Point(0, Point.HEX / (grid.numbering().stagger() == HexNumbering.Stagger.EVEN ? 4 : -4))
                .laidOn(grid);
        List<String> columns = grid.columnLabels();
        for (int i = 0; i < columns.size(); i++) {
            double x = Point.of(grid, grid.at(i + 1, 1)).plus(middle).x();
            if (x > view.left() && x < view.right()) {
                write(
                        svg,
                        Lettering.upright(columns.get(i), 11).noWiderThan(Point.HEX * 0.8),
                        new Point(x, view.top() - WIDTH / 2),
                        new Point(x, view.bottom() + WIDTH / 2));
            }
        }
        List<String> rows = grid.rowLabels();
        for (int i = 0; i < rows.size(); i++) {
            double y = Point.of(grid, grid.at(1, i + 1)).plus(middle).y();
            if (y > view.top() && y < view.bottom()) {
                write(
                        svg,
                        Lettering.upright(rows.get(i), 11).noWiderThan(WIDTH - 1),
                        new Point(view.left() - WIDTH / 2, y),
                        new Point(view.right() + WIDTH / 2, y));
            }
        }
        return svg;
    }

    /** In the bottom left corner of what is shown. */
    static Svg credit(String text, Box view) {
        Svg svg = new Svg();
        if (!text.isEmpty()) {
            Lettering words =
                    Lettering.upright(text, Math.max(11, view.width() / 110)).noWiderThan(view.width() - 8);
            Box tag = new Box(
                    view.left(), view.bottom() - words.size() - 5, view.left() + words.width() + 8, view.bottom());
            svg.draw(tag.path(), SvgStyle.washed(SideColours.PAPER, 0.85));
            words.write(svg, tag.centre(), SideColours.BLACK);
        }
        return svg;
    }

    private static void write(Svg svg, Lettering number, Point one, Point opposite) {
        svg.fine(() -> {
            number.write(svg, one, "#66624f");
            number.write(svg, opposite, "#66624f");
        });
    }
}
