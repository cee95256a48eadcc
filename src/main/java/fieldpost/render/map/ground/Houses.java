package fieldpost.render.map.ground;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Terrain;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The buildings of villages. They keep off the road and turn to face it. */
public record Houses(HexMap map, Roads roads) {
    private static final List<Point> PLOTS = List.of(
            new Point(-12, -7),
            new Point(0, -8),
            new Point(12, -7),
            new Point(-12, 7),
            new Point(0, 12),
            new Point(12, 7),
            new Point(0, 2));
    private static final double VERGE = 7;
    private static final double SPACING = 9;

    public void draw(Svg svg) {
        Map<Point, String> roofs = new LinkedHashMap<>();
        map.grid().whole().stream()
                .filter(hex -> map.terrain(hex).pattern() == Terrain.Pattern.HOUSES)
                .forEach(hex -> roofs.put(Point.of(map.grid(), hex), houses(hex)));
        svg.fine(() -> svg.moved(
                new Point(0.9, 0.9),
                1,
                () -> svg.draw(roofs.keySet().stream(), roofs::get, SvgStyle.washed(SideColours.BLACK, 0.35))));
        svg.draw(roofs.keySet().stream(), roofs::get, SvgStyle.filled("#7a4a3a"));
    }

    private String houses(Hex hex) {
        List<Roads.Stretch> streets = roads.near(hex);
        List<Point> built = new ArrayList<>();
        StringBuilder roofs = new StringBuilder();
        for (int plot = 0; plot < PLOTS.size(); plot++) {
            Point chance = Point.scatter(hex, plot);
            Point wanted = Point.of(map.grid(), hex).plus(PLOTS.get(plot)).plus(chance.times(1.5));
            Optional<Roads.Stretch> street = streets.stream().min(comparingDouble(road -> road.distanceTo(wanted)));
            Point site = street.map(road -> road.nearestTo(wanted))
                    .filter(road -> road.distanceTo(wanted) < VERGE)
                    .map(road -> road.plus(wanted.minus(road).withLength(VERGE)))
                    .orElse(wanted);
            if (streets.stream().allMatch(road -> road.distanceTo(site) > VERGE - 1)
                    && built.stream().allMatch(other -> other.distanceTo(site) > SPACING)) {
                built.add(site);
                Point heading = street.map(Roads.Stretch::heading)
                        .orElse(Point.scatter(hex, 9).plus(2, 0));
                roofs.append(roof(site, heading, chance));
            }
        }
        return roofs.toString();
    }

    private static String roof(Point site, Point heading, Point chance) {
        Point along = (chance.x() > 0.5 ? heading.turned() : heading).withLength(3.7 + 0.7 * chance.y());
        Point across = along.turned().withLength(2.4);
        return Curve.polygon(List.of(
                site.plus(along).plus(across),
                site.plus(along).minus(across),
                site.minus(along).minus(across),
                site.minus(along).plus(across)));
    }
}
