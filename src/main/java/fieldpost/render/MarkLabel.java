package fieldpost.render;

import static java.util.Comparator.comparingDouble;

import fieldpost.fog.Mark;
import fieldpost.map.Grid;
import fieldpost.render.drawing.Box;
import fieldpost.render.drawing.Clearance;
import fieldpost.render.drawing.Curve;
import fieldpost.render.drawing.Ink;
import fieldpost.render.drawing.Lettering;
import fieldpost.render.drawing.Outline;
import fieldpost.render.drawing.Point;
import fieldpost.render.drawing.Svg;
import java.util.List;

/** The words beside a mark. */
record MarkLabel(Grid grid, Mark mark) {

    void write(Svg svg, Ink ink, Clearance clearance) {
        boolean namedByItsZone = mark.area().isEmpty() && mark.kind() != Mark.Kind.ALTERNATE_ROUTE;
        if (mark.label().isEmpty() || namedByItsZone) {
            return;
        }
        String prefix = switch (mark.kind()) {
            case OBJECTIVE -> "OBJ ";
            case ASSEMBLY -> "AA ";
            case ALTERNATE_ROUTE -> "ALT ";
            case ERROR -> "Error: ";
            case WARNING -> "Warning: ";
            default -> "";
        };
        Lettering words = Lettering.upright(prefix + mark.label(), mark.kind() == Mark.Kind.SECTOR ? 15 : 12)
                .noWiderThan(5 * Point.HEX);
        String colour = switch (mark.kind()) {
            case ERROR -> Marks.FAULT;
            case WARNING -> Marks.CAUTION;
            case BARRED -> Ink.BLACK;
            default -> ink.dark;
        };
        words.writeOver(svg, clearance.find(words, spots(words)), colour);
    }

    private List<Point> spots(Lettering words) {
        if (mark.area().isEmpty()) {
            List<Point> course = Curve.eased(grid, mark.path(), hex -> false);
            return List.of(
                    course.get(course.size() / 2).plus(0, -14),
                    course.get(course.size() / 2).plus(0, 14));
        }
        if (mark.kind() == Mark.Kind.ZONE
                || mark.kind() == Mark.Kind.SECTOR
                || mark.kind() == Mark.Kind.BARRED
                || mark.kind() == Mark.Kind.SET_UP) {
            // On the boundary itself, the northernmost stretch first.
            return Outline.of(grid, mark.area().stream(), side -> 0.45).straightened().loops().get(0).stream()
                    .sorted(comparingDouble(point -> point.y() + point.x() / 100))
                    .map(point -> point.plus(words.width() / 2, 0))
                    .toList();
        }
        Box box = Box.around(grid, mark.area().stream()).grownBy(14);
        double beside = (box.width() + words.width()) / 2 - 4;
        Point middle = box.centre();
        return List.of(
                new Point(middle.x(), box.top()),
                new Point(middle.x(), box.bottom()),
                middle.plus(beside, 0),
                middle.plus(-beside, 0),
                new Point(middle.x(), box.top() - 15),
                new Point(middle.x(), box.bottom() + 15));
    }
}
