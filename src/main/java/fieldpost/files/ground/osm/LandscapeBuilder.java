package fieldpost.files.ground.osm;

import static java.util.Comparator.comparingDouble;

import fieldpost.engine.orders.Names;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;

/** Gathers shapes, and cuts lines to the sheet. */
final class LandscapeBuilder {
    /** So many hexes around the sheet are kept, so that lines run off its edge. */
    static final double MARGIN = 2;

    private static final GeometryFactory GEOMETRY = new GeometryFactory();

    private final SheetPlacement sheet;
    private final GroundLimits limits;
    private final Envelope box;
    private final List<Tract> tracts = new ArrayList<>();
    private final List<Landscape.Line> lines = new ArrayList<>();
    private final List<Coordinate> buildings = new ArrayList<>();
    private final List<Landmark> landmarks = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private int shapeless;

    LandscapeBuilder(SheetPlacement sheet, GroundLimits limits) {
        this.sheet = sheet;
        this.limits = limits;
        this.box = sheet.box(MARGIN);
    }

    void add(Landmark landmark) {
        landmarks.add(landmark);
        names.add(landmark.name());
    }

    /** A settlement that is drawn as an outline, unless it has a node too. */
    void addAmid(Landmark landmark, List<Coordinate> outline) {
        var around = new Envelope();
        outline.forEach(around::expandToInclude);
        if (!names.contains(landmark.name()) && box.contains(around.centre())) {
            add(new Landmark(
                    landmark.name(),
                    landmark.kind(),
                    sheet.latitudeOf(around.centre().y),
                    sheet.longitudeOf(around.centre().x)));
        }
    }

    void addBuilding(Coordinate corner) {
        buildings.add(corner);
    }

    void addTract(OsmFeature feature, List<List<Coordinate>> outer, List<List<Coordinate>> inner) {
        limits.requireTime();
        Tract.of(feature, linesOf(outer), linesOf(inner), sheet.box(0), limits)
                .ifPresentOrElse(tracts::add, () -> shapeless++);
    }

    private static List<LineString> linesOf(List<List<Coordinate>> runs) {
        return runs.stream()
                .filter(run -> run.size() > 1)
                .map(LandscapeBuilder::lineOf)
                .toList();
    }

    private static LineString lineOf(List<Coordinate> points) {
        return GEOMETRY.createLineString(points.toArray(Coordinate[]::new));
    }

    /** Segment by segment, since a coast must keep its direction. */
    void addLine(OsmFeature feature, List<Coordinate> points) {
        limits.requireTime();
        var part = new CoordinateList();
        for (int i = 1; i < points.size(); i++) {
            cut(points.get(i - 1), points.get(i)).forEach(point -> part.add(point, false));
            if (i == points.size() - 1 || !box.contains(points.get(i))) {
                if (part.size() > 1) {
                    lines.add(new Landscape.Line(feature, GEOMETRY.createLineString(part.toCoordinateArray())));
                }
                part.clear();
            }
        }
    }

    private List<Coordinate> cut(Coordinate from, Coordinate to) {
        if (box.contains(from) && box.contains(to)) {
            return List.of(from, to);
        } else if (from.equals2D(to) || !box.intersects(from, to)) {
            return List.of();
        }
        return Stream.of(GEOMETRY.toGeometry(box)
                        .intersection(lineOf(List.of(from, to)))
                        .getCoordinates())
                .sorted(comparingDouble(from::distance))
                .toList();
    }

    boolean isEmpty() {
        return landmarks.isEmpty() && isBlank(box);
    }

    private boolean isBlank(Envelope part) {
        return tracts.stream().noneMatch(tract -> tract.box().intersects(part))
                && lines.stream()
                        .noneMatch(line -> line.course().getEnvelopeInternal().intersects(part))
                && buildings.stream().noneMatch(part::contains);
    }

    /** A province's file states a box around it, and says nothing of where its border runs. */
    Landscape build(boolean mayEndAtABorder) {
        List<String> notes = new ArrayList<>();
        if (shapeless > 0) {
            notes.add("Left out for an outline that the file has only in part: " + Names.count(shapeless, "area")
                    + ". A wider extract would have more of it.");
        }
        for (String corner : List.of("north-west", "north-east", "south-west", "south-east")) {
            var quarter = new Envelope(
                    box.centre(),
                    new Coordinate(
                            corner.endsWith("west") ? box.getMinX() : box.getMaxX(),
                            corner.startsWith("north") ? box.getMinY() : box.getMaxY()));
            if (mayEndAtABorder && isBlank(quarter)) {
                notes.add("The file has nothing in the " + corner + " of the sheet, which may lie past its border.");
            }
        }
        return new Landscape(tracts, lines, buildings, landmarks, notes);
    }
}
