package fieldpost.render.map.ground;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.MapFeatures;
import fieldpost.engine.map.Terrain;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Outline;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Rivers, and the bridges and fords over them and over water. */
public record Waterways(HexMap map) {
    private static final String BANK = "#5590b0";

    public void rivers(Svg svg) {
        String courses = Roads.courses(map.grid(), map.features().rivers(), hex -> !map.isWater(hex)).stream()
                .map(Curve::through)
                .collect(joining());
        // The whole hex is barred, so its meadows are tinted too.
        svg.draw(
                Outline.of(map.grid(), map.features().rivers().stream().flatMap(List::stream), side -> 0.5)
                        .rounded(),
                SvgStyle.washed("#a9d0e2", 0.3));
        svg.draw(courses, SvgStyle.line(BANK, 12.4));
        svg.draw(courses, SvgStyle.line("#a9d0e2", 10));
    }

    /** Over the roads. */
    void crossings(Svg svg) {
        MapFeatures features = map.features();
        for (Hex hex : map.whole()) {
            if (features.isFord(hex)) {
                ford(svg, Point.of(map.grid(), hex), across(hex));
            } else if (features.isBridge(hex) || (features.isRiver(hex) && map.hasRoad(hex))) {
                bridge(svg, Point.of(map.grid(), hex), across(hex));
            }
        }
    }

    /** From the middle to one end: the way of a road or path, or else square to the stream. */
    private Point across(Hex hex) {
        double reach = map.terrain(hex).is(Terrain.Trait.WATER) ? 20 : 11;
        return axis(hex, next -> map.isAlongRoad(hex, next) || map.features().isAlongPath(hex, next))
                .or(() -> axis(hex, map::isWet).map(Point::turned))
                .orElse(new Point(1, 0))
                .withLength(reach);
    }

    /** Through the two neighbours that pass a test and lie farthest apart, or toward the only one. */
    private Optional<Point> axis(Hex hex, Predicate<Hex> test) {
        List<Point> points = map.grid().within(hex, 1).stream()
                .filter(next -> next.equals(hex) || test.test(next))
                .map(next -> Point.of(map.grid(), next))
                .toList();
        return points.stream()
                .flatMap(one -> points.stream().map(one::minus))
                .filter(span -> span.length() > 0)
                .max(comparingDouble(Point::length));
    }

    static void bridge(Svg svg, Point middle, Point half) {
        Point side = half.turned().withLength(4.2);
        Point near = middle.minus(half);
        Point far = middle.plus(half);
        svg.draw(
                Curve.polygon(List.of(near.plus(side), far.plus(side), far.minus(side), near.minus(side))),
                SvgStyle.filled("#fdf3cf"));
        for (Point parapet : List.of(side, side.times(-1))) {
            Point splay = half.withLength(3);
            svg.draw(
                    Curve.line(
                            near.plus(parapet.times(1.8)).minus(splay),
                            near.plus(parapet),
                            far.plus(parapet),
                            far.plus(parapet.times(1.8)).plus(splay)),
                    SvgStyle.line(SideColours.BLACK, 1.6));
        }
    }

    /** Shallows, with stepping stones. */
    private static void ford(Svg svg, Point middle, Point half) {
        String way = Curve.line(middle.minus(half), middle.plus(half));
        svg.draw(way, SvgStyle.line("#eee2b4", 11).faint(0.9));
        for (Point side : List.of(half.turned().withLength(2.6), half.turned().withLength(-2.6))) {
            svg.draw(
                    Curve.line(middle.minus(half).plus(side), middle.plus(half).plus(side)),
                    SvgStyle.line("#3d6f8e", 2.8).dashed("0.1 5.3"));
        }
    }
}
