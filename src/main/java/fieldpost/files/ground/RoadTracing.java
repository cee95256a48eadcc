package fieldpost.files.ground;

import static fieldpost.files.ground.source.SheetPlacement.centreOf;
import static fieldpost.files.ground.source.SheetPlacement.hexAt;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.files.ground.osm.Landscape;
import fieldpost.files.ground.osm.OsmFeature;
import fieldpost.files.ground.source.GroundLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;

/**
 * Lays roads on hexes. A road that crosses water is a bridge, so one that only runs beside it is kept to hexes of its
 * own bank. A point's hex depends on the point alone, so roads that meet still do.
 */
record RoadTracing(Grid grid, Predicate<Hex> isWater, Watercourses streams, Watercourses rivers, GroundLimits limits) {
    private static final double STRIDE = 0.3;

    /** How many hexes a road goes out of its way before it takes a bridge that is not there. */
    private static final double OVER_STREAM = 3;

    private static final double OVER_RIVER = 8;
    private static final double THROUGH_WATER = 3;

    private record Reached(Hex hex, Hex from, double cost) {}

    List<List<Hex>> trace(List<Landscape.Line> roads) {
        var net = new RoadNet(this::isShortCut);
        stretches(roads).forEach((rank, courses) -> {
            for (LineString course : courses) {
                List<Hex> hexes = straightened(hexesAlong(course));
                for (int i = 1; i < hexes.size(); i++) {
                    if (HexLink.of(hexes.get(i - 1), hexes.get(i)).isOn(grid)) {
                        net.add(hexes.get(i - 1), hexes.get(i));
                    }
                }
            }
        });
        return net.roads();
    }

    /** From junction to junction, the greater roads first. */
    private static Map<OsmFeature, List<LineString>> stretches(List<Landscape.Line> roads) {
        Set<Coordinate> passed = new HashSet<>();
        Set<Coordinate> junctions = new HashSet<>();
        roads.stream()
                .flatMap(road -> Arrays.stream(road.course().getCoordinates()))
                .filter(point -> !passed.add(point))
                .forEach(junctions::add);
        Map<OsmFeature, List<LineString>> stretches = new EnumMap<>(OsmFeature.class);
        for (Landscape.Line road : roads) {
            Coordinate[] points = road.course().getCoordinates();
            int start = 0;
            for (int i = 1; i < points.length; i++) {
                if (i == points.length - 1 || junctions.contains(points[i])) {
                    stretches
                            .computeIfAbsent(road.feature(), rank -> new ArrayList<>())
                            .add(road.course().getFactory().createLineString(Arrays.copyOfRange(points, start, i + 1)));
                    start = i;
                }
            }
        }
        return stretches;
    }

    private List<Hex> hexesAlong(LineString course) {
        Coordinate last = course.getCoordinateN(0);
        List<Hex> hexes = new ArrayList<>(List.of(hexFor(last)));
        for (int i = 1; i < course.getNumPoints(); i++) {
            limits.requireTime();
            var stretch = new LineSegment(last, course.getCoordinateN(i));
            int strides = (int) (stretch.getLength() / STRIDE) + 1;
            for (int stride = 1; stride <= strides; stride++) {
                Coordinate next = stride == strides ? stretch.p1 : stretch.pointAlong((double) stride / strides);
                hexes.addAll(way(hexes.get(hexes.size() - 1), hexFor(next), new LineSegment(last, next)));
                last = next;
            }
        }
        return hexes;
    }

    private Hex hexFor(Coordinate point) {
        return Collections.min(
                        hexAt(point).within(1).stream()
                                .map(hex -> Map.entry(hex, misfit(hex, point)))
                                .toList(),
                        Map.Entry.comparingByValue())
                .getKey();
    }

    private double misfit(Hex hex, Coordinate point) {
        Coordinate centre = centreOf(hex);
        return centre.distance(point)
                + (grid.contains(hex) ? 0 : 0.6)
                + (isWater.test(hex) ? 1 : 0)
                + (streams.runsBetween(point, centre) ? 2 : 0)
                + (rivers.runsBetween(point, centre) ? 4 : 0);
    }

    /** The cheapest hexes after one, up to another near it. Water is free to cross where the real road crosses it. */
    private List<Hex> way(Hex from, Hex to, LineSegment real) {
        if (from.equals(to)) {
            return List.of();
        }
        double overStream = streams.runsBetween(real.p0, real.p1) ? 0.1 : OVER_STREAM;
        double overRiver = rivers.runsBetween(real.p0, real.p1) ? 0.1 : OVER_RIVER;
        Map<Hex, Hex> cameFrom = new HashMap<>();
        var open = new PriorityQueue<>(comparingDouble(Reached::cost).thenComparing(Reached::hex));
        open.add(new Reached(from, from, 0));
        while (!cameFrom.containsKey(to)) {
            Reached here = open.remove();
            if (cameFrom.putIfAbsent(here.hex(), here.from()) == null) {
                for (Hex next : here.hex().neighbours()) {
                    double cost = 1
                            + (streams.runsBetween(here.hex(), next) ? overStream : 0)
                            + (rivers.runsBetween(here.hex(), next) ? overRiver : 0)
                            + (isWater.test(next) && !next.equals(to) ? THROUGH_WATER : 0);
                    open.add(new Reached(next, here.hex(), here.cost() + cost));
                }
            }
        }
        List<Hex> way = new ArrayList<>();
        for (Hex hex = to; !hex.equals(from); hex = requireNonNull(cameFrom.get(hex))) {
            way.add(0, hex);
        }
        return way;
    }

    /** Without the hexes that a road only grazes. */
    private List<Hex> straightened(List<Hex> hexes) {
        List<Hex> kept = new ArrayList<>();
        for (Hex hex : hexes) {
            while (kept.size() > 1
                    && (kept.get(kept.size() - 2).equals(hex)
                            || isShortCut(kept.get(kept.size() - 2), kept.get(kept.size() - 1), hex))) {
                kept.remove(kept.size() - 1);
            }
            if (kept.isEmpty() || !kept.get(kept.size() - 1).equals(hex)) {
                kept.add(hex);
            }
        }
        return kept;
    }

    /** Whether one step does for two, over the same water. */
    private boolean isShortCut(Hex from, Hex by, Hex to) {
        return from.distanceTo(to) == 1
                && List.of(streams, rivers).stream()
                        .allMatch(water -> (water.runsBetween(from, to) ? 1 : 0)
                                == (water.runsBetween(from, by) ? 1 : 0) + (water.runsBetween(by, to) ? 1 : 0));
    }
}
