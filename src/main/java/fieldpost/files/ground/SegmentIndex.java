package fieldpost.files.ground;

import fieldpost.files.ground.osm.Landscape;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/** The straight stretches of some lines, found by where they lie. */
final class SegmentIndex {
    private final STRtree tree = new STRtree();

    SegmentIndex(List<Landscape.Line> lines) {
        for (Landscape.Line line : lines) {
            Coordinate[] points = line.course().getCoordinates();
            for (int i = 1; i < points.length; i++) {
                tree.insert(new Envelope(points[i - 1], points[i]), new LineSegment(points[i - 1], points[i]));
            }
        }
    }

    boolean crosses(Coordinate from, Coordinate to) {
        var path = new LineSegment(from, to);
        List<?> near = tree.query(new Envelope(from, to));
        return near.stream().anyMatch(segment -> path.intersection((LineSegment) segment) != null);
    }

    List<LineSegment> nearestTwo(Coordinate point) {
        if (tree.isEmpty()) {
            return List.of();
        }
        Object[] found = tree.nearestNeighbour(
                new Envelope(point),
                new LineSegment(point, point),
                (one, other) -> ((LineSegment) one.getItem()).distance((LineSegment) other.getItem()),
                2);
        return Stream.of(found)
                .filter(Objects::nonNull)
                .map(LineSegment.class::cast)
                .toList();
    }
}
