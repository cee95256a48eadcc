package fieldpost.render;

import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The buildings of villages. They keep off the road and turn to face it. */
record Houses(HexMap map, Roads roads) {
    private static final List<Point> PLOTS = List.of(
            new Point(-12, -7),
            new Point(0, -8),
            new Point(12, -7),
            new Point(-12, 7),
            new Point(0, 12),
            new Point(12, 7),
            new Point(0, 2));
    private static final double VERGE = 7;

    void draw(Svg svg) {
        List<Point> built = new ArrayList<>();
        StringBuilder roofs = new StringBuilder();
        map.grid().whole().stream()
                .filter(hex -> map.terrain(hex) == Terrain.VILLAGE)
                .forEach(
                        hex -> IntStream.range(0, PLOTS.size()).forEach(plot -> roofs.append(house(hex, plot, built))));
        svg.moved(new Point(0.9, 0.9), 1, () -> svg.draw(roofs.toString(), Pen.washed(Ink.BLACK, 0.35)));
        svg.draw(roofs.toString(), Pen.filled("#7a4a3a"));
    }

    private String house(Hex hex, int plot, List<Point> built) {
        Point chance = Point.scatter(hex, plot);
        Point wanted = Point.of(hex).plus(PLOTS.get(plot)).plus(chance.times(1.5));
        Optional<Roads.Stretch> street =
                roads.nearest(wanted).filter(road -> road.at().distanceTo(wanted) < Point.HEX);
        Point site = street.map(Roads.Stretch::at)
                .filter(road -> road.distanceTo(wanted) < VERGE)
                .map(road -> road.plus(wanted.minus(road).withLength(VERGE)))
                .orElse(wanted);
        boolean onRoad = roads.nearest(site)
                .filter(road -> road.at().distanceTo(site) < VERGE - 1)
                .isPresent();
        if (onRoad || built.stream().anyMatch(other -> other.distanceTo(site) < 9)) {
            return "";
        }
        built.add(site);
        Point heading =
                street.map(Roads.Stretch::heading).orElse(Point.scatter(hex, 9).plus(2, 0));
        Point along = (chance.x() > 0.5 ? heading.turned() : heading).withLength(3.7 + 0.7 * chance.y());
        Point across = along.turned().withLength(2.4);
        return Curve.polygon(List.of(
                site.plus(along).plus(across),
                site.plus(along).minus(across),
                site.minus(along).minus(across),
                site.minus(along).plus(across)));
    }
}
