package fieldpost.render.map.ground;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The roads, as smooth lines that meet at their junctions. */
public final class Roads {
    private final Grid grid;
    private final List<List<Point>> lines;
    /** By where each begins. */
    private final Map<Square, List<Stretch>> stretches;

    /** So large that a stretch which passes near a point begins in its square, or in the next. */
    private record Square(int across, int down) {
        static Square of(Point point) {
            return new Square(
                    (int) Math.floor(point.x() / (3 * Point.HEX)), (int) Math.floor(point.y() / (3 * Point.HEX)));
        }
    }

    public Roads(HexMap map) {
        this.grid = map.grid();
        this.lines = courses(
                grid,
                map.roads(),
                hex -> map.features().isRiver(hex)
                        || map.features().isBridge(hex)
                        || map.features().isFord(hex)
                        || hex.neighbours().stream()
                                .anyMatch(next -> map.isAlongRoad(hex, next)
                                        && map.hexsides().bits(hex, next) != 0)
                        || hex.neighbours().stream()
                                        .filter(next -> map.isAlongRoad(hex, next))
                                        .count()
                                > 2);
        this.stretches = lines.stream()
                .flatMap(line ->
                        IntStream.range(1, line.size()).mapToObj(i -> new Stretch(line.get(i - 1), line.get(i))))
                .collect(Collectors.groupingBy(stretch -> Square.of(stretch.from())));
    }

    /** Chains of hexes as smooth lines. They keep to the centres of the pinned hexes, and of those where one ends. */
    static List<List<Point>> courses(Grid grid, List<List<Hex>> chains, Predicate<Hex> pinned) {
        Set<Hex> ends = chains.stream()
                .flatMap(chain -> Stream.of(chain.get(0), chain.get(chain.size() - 1)))
                .collect(toSet());
        return chains.stream()
                .filter(chain -> chain.size() > 1)
                .map(chain -> runOffTheSheet(Curve.eased(grid, chain, pinned.or(ends::contains)), chain, grid))
                .toList();
    }

    private static List<Point> runOffTheSheet(List<Point> eased, List<Hex> road, Grid grid) {
        List<Point> line = new ArrayList<>(eased);
        beyond(road.get(0), grid).ifPresent(point -> line.add(0, point));
        beyond(road.get(road.size() - 1), grid).ifPresent(line::add);
        return line;
    }

    private static Optional<Point> beyond(Hex end, Grid grid) {
        int east = grid.column(end) == 1 ? -1 : grid.column(end) == grid.columns() ? 1 : 0;
        int south = grid.row(end) == 1 ? -1 : grid.row(end) == grid.rows() ? 1 : 0;
        return grid.isEdge(end)
                ? Optional.of(Point.of(grid, end).plus(new Point(east, south).times(Point.HEX * 1.1)))
                : Optional.empty();
    }

    /** A straight piece of road. */
    record Stretch(Point from, Point to) {
        Point heading() {
            return to.minus(from);
        }

        Point nearestTo(Point point) {
            Point offset = point.minus(from);
            double along = (offset.x() * heading().x() + offset.y() * heading().y())
                    / Math.pow(heading().length(), 2);
            return from.toward(to, Math.max(0, Math.min(1, along)));
        }

        double distanceTo(Point point) {
            return nearestTo(point).distanceTo(point);
        }
    }

    List<Stretch> near(Hex hex) {
        Square middle = Square.of(Point.of(grid, hex));
        return IntStream.range(0, 9)
                .mapToObj(i -> new Square(middle.across() + i % 3 - 1, middle.down() + i / 3 - 1))
                .flatMap(square -> stretches.getOrDefault(square, List.of()).stream())
                .filter(stretch -> stretch.distanceTo(Point.of(grid, hex)) < Point.HEX)
                .toList();
    }

    void draw(Svg svg) {
        String path = lines.stream().map(Curve::through).collect(joining());
        svg.draw(path, SvgStyle.line("#6b5a3e", 5.4));
        svg.draw(path, SvgStyle.line("#fdf3cf", 3.6));
    }
}
