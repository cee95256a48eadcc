package fieldpost.render;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The roads, as smooth lines that meet at their junctions. */
final class Roads {
    private final List<List<Point>> lines;

    Roads(HexMap map) {
        Set<Hex> ends = map.roads().stream()
                .flatMap(road -> Stream.of(road.get(0), road.get(road.size() - 1)))
                .collect(toSet());
        Predicate<Hex> junction = hex -> ends.contains(hex)
                || hex.neighbours().stream()
                                .filter(next -> map.isAlongRoad(hex, next))
                                .count()
                        > 2;
        this.lines = map.roads().stream()
                .filter(road -> road.size() > 1)
                .map(road -> runOffTheSheet(Curve.eased(road, junction), road, map.grid()))
                .toList();
    }

    private static List<Point> runOffTheSheet(List<Point> eased, List<Hex> road, Grid grid) {
        List<Point> line = new ArrayList<>(eased);
        beyond(road.get(0), grid).ifPresent(point -> line.add(0, point));
        beyond(road.get(road.size() - 1), grid).ifPresent(line::add);
        return line;
    }

    private static Optional<Point> beyond(Hex end, Grid grid) {
        int east = end.column() == 1 ? -1 : end.column() == grid.columns() ? 1 : 0;
        int south = end.row() == 1 ? -1 : end.row() == grid.rows() ? 1 : 0;
        return grid.isEdge(end)
                ? Optional.of(Point.of(end).plus(new Point(east, south).times(Point.HEX * 1.1)))
                : Optional.empty();
    }

    /** A point on a road, and the way that the road runs there. */
    record Stretch(Point at, Point heading) {}

    Optional<Stretch> nearest(Point point) {
        List<Stretch> stretches = new ArrayList<>();
        for (List<Point> line : lines) {
            for (int i = 1; i < line.size(); i++) {
                Point heading = line.get(i).minus(line.get(i - 1));
                Point offset = point.minus(line.get(i - 1));
                double along = (offset.x() * heading.x() + offset.y() * heading.y()) / Math.pow(heading.length(), 2);
                stretches.add(new Stretch(
                        line.get(i - 1).toward(line.get(i), Math.max(0, Math.min(1, along))), heading));
            }
        }
        return stretches.stream().min(comparingDouble(stretch -> stretch.at().distanceTo(point)));
    }

    void draw(Svg svg) {
        String path = lines.stream().map(Curve::through).collect(joining());
        svg.draw(path, Pen.line("#6b5a3e", 5.4));
        svg.draw(path, Pen.line("#fdf3cf", 3.6));
    }
}
