package fieldpost.files.ground.osm;

import static java.util.Comparator.comparingDouble;

import fieldpost.files.ground.source.GroundLimits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.MultiPolygon;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.linemerge.LineMerger;

/** An area of one kind, perhaps with holes, and islands in those. It need not be a valid polygon. */
public final class Tract {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    /** A gap in an outline that is shorter than so many hexes is closed wherever it lies. */
    private static final double SLIP = 2;

    private final OsmFeature feature;
    private final MultiPolygon outlines;
    private final IndexedPointInAreaLocator inRings;

    private Tract(OsmFeature feature, List<Polygon> outer, List<Polygon> inner) {
        List<Polygon> all = new ArrayList<>(outer);
        // A hole whose own outline is missing would be taken for one.
        inner.stream()
                .filter(hole -> outer.stream()
                        .anyMatch(ring -> ring.getEnvelopeInternal().covers(hole.getEnvelopeInternal())))
                .forEach(all::add);
        this.feature = feature;
        this.outlines = GEOMETRY.createMultiPolygon(outer.toArray(Polygon[]::new));
        this.inRings = new IndexedPointInAreaLocator(GEOMETRY.createMultiPolygon(all.toArray(Polygon[]::new)));
    }

    /** Empty if so much of its outline is missing that its shape on the sheet cannot be told. */
    static Optional<Tract> of(
            OsmFeature feature, List<LineString> outer, List<LineString> inner, Envelope sheet, GroundLimits limits) {
        return rings(outer, sheet, limits)
                .filter(rings -> !rings.isEmpty())
                .map(rings ->
                        new Tract(feature, rings, rings(inner, sheet, limits).orElse(List.of())));
    }

    /** An extract lacks the far parts of a big outline, so each loose end is joined to the nearest other. */
    private static Optional<List<Polygon>> rings(List<LineString> ways, Envelope sheet, GroundLimits limits) {
        List<Polygon> rings = new ArrayList<>();
        List<LineString> loose = new ArrayList<>(
                merged(ways.stream().filter(way -> !way.isClosed()).toList()));
        ways.stream()
                .filter(way -> way.isClosed() && way.getNumPoints() > 3)
                .forEach(way -> rings.add(GEOMETRY.createPolygon(way.getCoordinates())));
        while (!loose.isEmpty()) {
            var ring = new CoordinateList(loose.remove(loose.size() - 1).getCoordinates());
            while (!ring.getCoordinate(0).equals2D(ring.getCoordinate(ring.size() - 1))) {
                limits.requireTime();
                Coordinate end = ring.getCoordinate(ring.size() - 1);
                Coordinate[] next = takeNearest(loose, end, ring.getCoordinate(0));
                LineString gap = GEOMETRY.createLineString(new Coordinate[] {end, next[0]});
                if (gap.getLength() > SLIP && GEOMETRY.toGeometry(sheet).intersects(gap)) {
                    return Optional.empty();
                }
                ring.add(next, true);
            }
            if (ring.size() > 3) {
                rings.add(GEOMETRY.createPolygon(ring.toCoordinateArray()));
            }
        }
        return Optional.of(rings);
    }

    /** The line that begins or ends nearest, run from there; or the start alone, if that is nearer. */
    private static Coordinate[] takeNearest(List<LineString> loose, Coordinate end, Coordinate start) {
        Optional<LineString> nearest = loose.stream()
                .filter(line -> !line.isClosed() && gapTo(line, end) < end.distance(start))
                .min(comparingDouble(line -> gapTo(line, end)));
        nearest.ifPresent(loose::remove);
        return nearest.map(line -> end.distance(line.getCoordinateN(0)) <= gapTo(line, end) ? line : line.reverse())
                .map(LineString::getCoordinates)
                .orElse(new Coordinate[] {start});
    }

    private static double gapTo(LineString line, Coordinate end) {
        return Math.min(
                end.distance(line.getCoordinateN(0)), end.distance(line.getCoordinateN(line.getNumPoints() - 1)));
    }

    /** Lines that meet end to end, with no third, become one. */
    @SuppressWarnings("unchecked") // JTS has no generics.
    public static List<LineString> merged(List<LineString> lines) {
        var merger = new LineMerger();
        merger.add(lines);
        return List.copyOf((Collection<LineString>) merger.getMergedLineStrings());
    }

    public OsmFeature feature() {
        return feature;
    }

    public Envelope box() {
        return outlines.getEnvelopeInternal();
    }

    public double area() {
        return outlines.getArea();
    }

    /** Inside an odd number of rings. */
    public boolean contains(Coordinate point) {
        return inRings.locate(point) != Location.EXTERIOR;
    }
}
