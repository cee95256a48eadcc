package fieldpost.render.map;

import static fieldpost.render.map.UnitPhrases.say;
import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Grid;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words beside a mark. */
record MarkLabel(Grid grid, MapMark mark, Language language) {

    /** Many plans name one village, so their labels stand in rows around it. */
    private static final int ROWS = 4;

    private static final int ROW_HEIGHT = 16;

    /** With the spots where it may stand, the best first. */
    record Lettered(Lettering words, List<Point> spots) {
        Placed place(String colour, LabelPlacer clearance) {
            return new Placed(words, clearance.find(words, spots), colour);
        }
    }

    record Placed(Lettering words, Point centre, String colour) {
        void write(Svg svg) {
            words.writeOver(svg, centre, colour);
        }
    }

    boolean hasWords() {
        boolean standsApart =
                mark.kind() == MapMark.Kind.ALTERNATE_ROUTE || (mark.kind() == MapMark.Kind.ROUTE && mark.pending());
        boolean namedByItsZone = mark.area().isEmpty() && !standsApart;
        return !mark.label().isEmpty() && !namedByItsZone && mark.kind() != MapMark.Kind.LOSS;
    }

    Lettered lettered() {

        Lettering words = Lettering.upright(
                        say("label", mark.label(), mark.kind()).in(language),
                        mark.kind() == MapMark.Kind.SECTOR ? 15 : 12)
                .noWiderThan(5 * Point.HEX);
        return new Lettered(words, spots(words));
    }

    private List<Point> spots(Lettering words) {
        if (mark.area().isEmpty()) {
            List<Point> course = Curve.eased(grid, mark.path(), hex -> false);
            return List.of(
                    course.get(course.size() / 2).plus(0, -14),
                    course.get(course.size() / 2).plus(0, 14));
        }
        if (mark.kind() == MapMark.Kind.ZONE
                || mark.kind() == MapMark.Kind.SECTOR
                || mark.kind() == MapMark.Kind.BARRED
                || mark.kind() == MapMark.Kind.SET_UP) {
            double half = words.width() / 2;
            // On the boundary itself, the northernmost stretch first.
            return Outline.of(grid, mark.area().stream(), side -> 0.45).straightened().loops().get(0).stream()
                    .sorted(comparingDouble(point -> point.y() + point.x() / 100))
                    .map(point -> point.plus(half, 0))
                    .toList();
        }
        Box box = Box.around(grid, mark.area().stream()).grownBy(14);
        return IntStream.range(0, ROWS)
                .boxed()
                .flatMap(row -> around(box, words, row * ROW_HEIGHT))
                .toList();
    }

    /** Square on to it first, and then off its corners. */
    private static Stream<Point> around(Box box, Lettering words, double gap) {
        double beside = (box.width() + words.width()) / 2 - 4;
        double aslant = words.width() / 2;
        Point middle = box.centre();
        Point above = new Point(middle.x(), box.top() - gap);
        Point below = new Point(middle.x(), box.bottom() + gap);
        return Stream.of(
                above,
                below,
                middle.plus(beside, gap),
                middle.plus(-beside, gap),
                above.plus(aslant, 0),
                above.plus(-aslant, 0),
                below.plus(aslant, 0),
                below.plus(-aslant, 0));
    }
}
