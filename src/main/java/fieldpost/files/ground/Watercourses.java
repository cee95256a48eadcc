package fieldpost.files.ground;

import static fieldpost.files.ground.source.SheetPlacement.centreOf;
import static fieldpost.files.ground.source.SheetPlacement.hexAt;

import fieldpost.engine.map.Hex;
import fieldpost.files.ground.osm.Landscape;
import fieldpost.files.ground.osm.OsmFeature;
import fieldpost.files.ground.osm.Tract;
import fieldpost.files.ground.source.GroundLimits;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * All streams, or all rivers. One runs along a hexside when it passes between the centres of the two hexes. That leaves
 * no gap in the line, and every hex on the bank on which its centre lies.
 */
final class Watercourses {
    /** Keeps a line that was drawn through the very centre of a hex to one side of it. */
    private static final AffineTransformation NUDGE = AffineTransformation.translationInstance(1.1e-5, 0.7e-5);

    private final SortedSet<HexLink> hexsides = new TreeSet<>();
    private final SegmentIndex courses;

    Watercourses(Landscape landscape, OsmFeature kind, GroundLimits limits) {
        List<Landscape.Line> lines = Tract.merged(landscape.lines(feature -> feature == kind).stream()
                        .map(Landscape.Line::course)
                        .toList())
                .stream()
                .map(course -> new Landscape.Line(kind, (LineString) NUDGE.transform(course)))
                .toList();
        this.courses = new SegmentIndex(lines);
        lines.forEach(line -> hexsides.addAll(sidesAlong(line.course(), limits)));
    }

    /** To pass between two centres and back again is not to pass, unless that is the neck of a loop around a hex. */
    private static Set<HexLink> sidesAlong(LineString course, GroundLimits limits) {
        Map<HexLink, Integer> passes = new HashMap<>();
        for (int i = 1; i < course.getNumPoints(); i++) {
            var stretch = new LineSegment(course.getCoordinateN(i - 1), course.getCoordinateN(i));
            limits.requireTime();
            for (HexLink link : linksNear(stretch)) {
                if (stretch.intersection(new LineSegment(centreOf(link.one()), centreOf(link.other()))) != null) {
                    passes.merge(link, 1, Integer::sum);
                }
            }
        }
        Set<HexLink> sides = new HashSet<>(passes.keySet());
        while (sides.removeIf(side -> passes.getOrDefault(side, 0) % 2 == 0 && isLoose(side, sides))) {
            limits.requireTime();
        }
        return sides;
    }

    /** Whether nothing goes on from one of its ends, where a third hex meets its two. */
    private static boolean isLoose(HexLink side, Set<HexLink> sides) {
        return side.one().neighbours().stream()
                .filter(third -> third.distanceTo(side.other()) == 1)
                .anyMatch(third -> !sides.contains(HexLink.of(side.one(), third))
                        && !sides.contains(HexLink.of(side.other(), third)));
    }

    private static Set<HexLink> linksNear(LineSegment stretch) {
        Set<HexLink> links = new HashSet<>();
        int parts = (int) stretch.getLength() + 1;
        for (int part = 0; part < parts; part++) {
            for (Hex hex : hexAt(stretch.pointAlong((part + 0.5) / parts)).within(1)) {
                hex.neighbours().forEach(next -> links.add(HexLink.of(hex, next)));
            }
        }
        return links;
    }

    /** Some lie just off the sheet. */
    SortedSet<HexLink> hexsides() {
        return hexsides;
    }

    boolean runsBetween(Hex one, Hex other) {
        return hexsides.contains(HexLink.of(one, other));
    }

    boolean runsBetween(Coordinate one, Coordinate other) {
        return courses.crosses(one, other);
    }
}
