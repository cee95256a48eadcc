package fieldpost.render.map;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Grid;
import fieldpost.engine.view.MapMark;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import java.util.List;

/** The words beside a mark. */
record MarkLabel(Grid grid, MapMark mark) {

    void write(Svg svg, SideColours ink, LabelPlacer clearance) {
        boolean namedByItsZone = mark.area().isEmpty() && mark.kind() != MapMark.Kind.ALTERNATE_ROUTE;
        if (mark.label().isEmpty() || namedByItsZone) {
            return;
        }
        String prefix = switch (mark.kind()) {
            case OBJECTIVE -> "OBJ ";
            case MISSION -> "MSN ";
            case ASSEMBLY -> "AA ";
            case ALTERNATE_ROUTE -> "ALT ";
            case ERROR -> "Error: ";
            case WARNING -> "Warning: ";
            default -> "";
        };
        Lettering words = Lettering.upright(prefix + mark.label(), mark.kind() == MapMark.Kind.SECTOR ? 15 : 12)
                .noWiderThan(5 * Point.HEX);
        String colour = switch (mark.kind()) {
            case ERROR -> MarkDrawing.FAULT;
            case WARNING -> MarkDrawing.CAUTION;
            case BARRED -> SideColours.BLACK;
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
        if (mark.kind() == MapMark.Kind.ZONE
                || mark.kind() == MapMark.Kind.SECTOR
                || mark.kind() == MapMark.Kind.BARRED
                || mark.kind() == MapMark.Kind.SET_UP) {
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
