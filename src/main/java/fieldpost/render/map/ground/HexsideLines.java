package fieldpost.render.map.ground;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Hexside;
import fieldpost.engine.map.HexsideKind;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The hexsides of one kind, joined corner to corner into lines. */
public final class HexsideLines {
    /** How much of a side is left standing on either hand of a gap. */
    private static final double STUB = 0.24;

    /** Where three hexes meet, by the sums of their columns and of their half rows. */
    private record Corner(int across, int down) {}

    private record Edge(Hexside side, Corner one, Corner other) {
        Corner beyond(Corner corner) {
            return corner.equals(one) ? other : one;
        }
    }

    private final Grid grid;
    private final HexsideKind kind;
    private final List<Edge> edges = new ArrayList<>();
    private final Map<Corner, Point> points = new HashMap<>();
    /** For each corner on the map's edge, a point off the sheet, to which a line that ends there goes on. */
    private final Map<Corner, Point> outlets = new HashMap<>();

    public HexsideLines(Grid grid, HexsideKind kind, List<Hexside> sides) {
        this.grid = grid;
        this.kind = kind;
        for (Hexside side : sides) {
            List<Corner> ends = side.one().neighbours().stream()
                    .filter(third -> third.distanceTo(side.other()) == 1)
                    .map(third -> corner(side, third))
                    .toList();
            edges.add(new Edge(side, ends.get(0), ends.get(1)));
        }
    }

    /** All of a map's that flow or grow, which roads cross. Brooks go under the rivers that they join. */
    static void underRoads(HexMap map, Svg svg) {
        map.hexsides().kinds().stream()
                .filter(kind -> kind.pattern() != HexsideKind.Pattern.CLIFF)
                .sorted(Comparator.comparing((HexsideKind kind) -> !isBridged(kind))
                        .thenComparing(kind -> kind.pattern() == HexsideKind.Pattern.RIVER))
                .forEach(kind -> draw(map, kind, svg));
    }

    /** Bridges, and the cliffs at which a road ends. */
    static void overRoads(HexMap map, Svg svg) {
        for (HexsideKind kind : map.hexsides().kinds()) {
            if (kind.pattern() == HexsideKind.Pattern.CLIFF) {
                draw(map, kind, svg);
            }
            for (Hexside side : isBridged(kind) ? map.hexsides().of(kind) : List.<Hexside>of()) {
                if (map.isAlongRoad(side.one(), side.other())) {
                    Point one = Point.of(map.grid(), side.one());
                    Point other = Point.of(map.grid(), side.other());
                    double reach = kind.pattern() == HexsideKind.Pattern.RIVER ? 7.5 : 3;
                    Waterways.bridge(
                            svg, one.toward(other, 0.5), other.minus(one).withLength(reach));
                }
            }
        }
    }

    private static void draw(HexMap map, HexsideKind kind, Svg svg) {
        new HexsideLines(map.grid(), kind, map.hexsides().of(kind))
                .draw(svg, side -> map.isAlongRoad(side.one(), side.other()), map::height);
    }

    private static boolean isBridged(HexsideKind kind) {
        return switch (kind.pattern()) {
            case STREAM, RIVER, DITCH -> true;
            case LINE, HEDGE, WALL, FENCE, CLIFF -> false;
        };
    }

    private Corner corner(Hexside side, Hex third) {
        var corner = new Corner(side.one().column() + side.other().column() + third.column(), (int)
                Math.round(2 * (side.one().y() + side.other().y() + third.y())));
        Point beyond = Point.of(grid, third);
        Point at = Point.of(grid, side.one())
                .toward(Point.of(grid, side.other()), 0.5)
                .toward(beyond, 1 / 3.0);
        points.put(corner, at);
        if (!grid.contains(third)) {
            outlets.put(corner, at.toward(beyond, 1.6));
        }
        return corner;
    }

    public void draw(Svg svg, Predicate<Hexside> hasRoad, ToIntFunction<Hex> height) {
        String colour = kind.colour().isEmpty() ? usualColour() : kind.colour();
        String ink = Inks.deeper(colour);
        boolean hasGaps = !isBridged(kind) && kind.pattern() != HexsideKind.Pattern.CLIFF;
        Map<Boolean, List<Edge>> byGap =
                edges.stream().collect(Collectors.partitioningBy(edge -> hasGaps && hasRoad.test(edge.side())));
        String path = lines(byGap.getOrDefault(false, List.of())).stream()
                        .map(line -> isBridged(kind) ? Curve.winding(line) : Curve.line(line.toArray(Point[]::new)))
                        .collect(joining())
                + byGap.getOrDefault(true, List.of()).stream().map(this::stubs).collect(joining());
        List<SvgStyle> pens = switch (kind.pattern()) {
            case RIVER -> List.of(SvgStyle.line(ink, 9.4), SvgStyle.line(colour, 7.2));
            case STREAM -> List.of(SvgStyle.line(colour, 2.6));
            case DITCH -> List.of(SvgStyle.line(ink, 3.8), SvgStyle.line(SideColours.PAPER, 1.6));
            case HEDGE -> List.of(SvgStyle.line(ink, 5.2).dashed("0.1 4.5"), SvgStyle.line(colour, 2.6));
            case WALL ->
                List.of(
                        SvgStyle.line("#4a4038", 3.8),
                        SvgStyle.line(colour, 2.2).dashed("2.6 3.17"));
            case FENCE ->
                List.of(SvgStyle.line(colour, 1.1), SvgStyle.line(ink, 3).dashed("0.1 7.6"));
            case CLIFF -> List.of(SvgStyle.line(colour, 2.2));
            case LINE -> List.of(SvgStyle.line(colour, 3));
        };
        pens.forEach(pen -> svg.draw(path, pen));
        if (kind.pattern() == HexsideKind.Pattern.CLIFF) {
            svg.draw(edges.stream().map(edge -> teeth(edge, height)).collect(joining()), SvgStyle.filled(colour));
        }
    }

    private String usualColour() {
        return switch (kind.pattern()) {
            case STREAM, RIVER -> "#7fb4d2";
            case HEDGE -> "#46733c";
            case WALL -> "#d6c3a4";
            case CLIFF, DITCH, FENCE -> "#7a5c38";
            case LINE -> Inks.deeper(Inks.orSpare("", kind.number()));
        };
    }

    private Point at(Corner corner) {
        return Objects.requireNonNull(points.get(corner));
    }

    /** From each end or fork to the next, and then the rings that are left. */
    private List<List<Point>> lines(List<Edge> some) {
        Map<Corner, List<Edge>> meeting = new LinkedHashMap<>();
        for (Edge edge : some) {
            meeting.computeIfAbsent(edge.one(), corner -> new ArrayList<>()).add(edge);
            meeting.computeIfAbsent(edge.other(), corner -> new ArrayList<>()).add(edge);
        }
        Set<Edge> drawn = new HashSet<>();
        List<List<Point>> lines = new ArrayList<>();
        for (boolean rings : List.of(false, true)) {
            meeting.forEach((start, there) -> {
                for (Edge first : there) {
                    if ((rings || there.size() != 2) && !drawn.contains(first)) {
                        lines.add(follow(start, first, meeting, drawn));
                    }
                }
            });
        }
        return lines;
    }

    private List<Point> follow(Corner start, Edge first, Map<Corner, List<Edge>> meeting, Set<Edge> drawn) {
        List<Point> line = new ArrayList<>(Stream.ofNullable(outlets.get(start)).toList());
        line.add(at(start));
        Corner here = start;
        for (Edge edge = first; drawn.add(edge); ) {
            here = edge.beyond(here);
            line.add(at(here));
            List<Edge> there = meeting.getOrDefault(here, List.of());
            if (there.size() == 2) {
                edge = there.get(1 - there.indexOf(edge));
            }
        }
        Stream.ofNullable(outlets.get(here)).forEach(line::add);
        return line;
    }

    private String stubs(Edge edge) {
        Point one = at(edge.one());
        Point other = at(edge.other());
        return Curve.line(one, one.toward(other, STUB)) + Curve.line(other, other.toward(one, STUB));
    }

    /** They point down the fall; or, where neither hex is the lower, down the page. */
    private String teeth(Edge edge, ToIntFunction<Hex> height) {
        Hex foot = Collections.min(
                List.of(edge.side().one(), edge.side().other()),
                Comparator.comparingInt(height).thenComparingDouble(hex -> -grid.y(hex) - grid.x(hex) / 10));
        Point one = at(edge.one());
        Point other = at(edge.other());
        Point fall = Point.of(grid, foot).minus(one.toward(other, 0.5)).withLength(6.5);
        return DoubleStream.of(0.2, 0.5, 0.8)
                .mapToObj(share -> Curve.polygon(List.of(
                        one.toward(other, share - 0.1),
                        one.toward(other, share + 0.1),
                        one.toward(other, share).plus(fall))))
                .collect(joining());
    }
}
