package fieldpost.files.ground;

import static fieldpost.files.ground.source.SheetPlacement.centreOf;
import static fieldpost.files.ground.source.SheetPlacement.hexAt;
import static java.util.Comparator.comparingDouble;

import fieldpost.engine.map.Hex;
import fieldpost.files.ground.osm.Landscape;
import fieldpost.files.ground.osm.OsmFeature;
import fieldpost.files.ground.osm.Tract;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;

/** Gives each hex the sign of what covers most of it, judged at seven spots. */
final class TerrainTracing {
    static final char WATER = '~';
    static final char VILLAGE = 'v';
    private static final char OPEN = '.';

    /** Where an estate that is left out stood, so that its buildings go too. */
    private static final char CLEARED = '_';

    /** A tie goes to the first. */
    private static final List<Character> SIGNS = List.of(VILLAGE, 'w', WATER, 'o', 'r');

    /** Where no built-up area is drawn, so many buildings make a hex of the usual size a village. */
    private static final int HOUSES = 5;

    private static final List<Coordinate> SPOTS = Stream.concat(
                    Stream.of(new Coordinate(0, 0)),
                    IntStream.range(0, 6)
                            .mapToObj(i ->
                                    new Coordinate(0.36 * Math.cos(i * Math.PI / 3), 0.36 * Math.sin(i * Math.PI / 3))))
            .toList();

    private final SheetPlacement sheet;
    private final Map<Hex, char[]> spots = new HashMap<>();
    private final Map<Hex, Integer> houses = new HashMap<>();

    private TerrainTracing(SheetPlacement sheet) {
        this.sheet = sheet;
    }

    static Map<Hex, Character> of(Landscape landscape, SheetPlacement sheet, boolean modern, GroundLimits limits) {
        var tracing = new TerrainTracing(sheet);
        // The smaller lies on the larger, as a pond in a wood.
        for (Tract tract : landscape.tracts().stream()
                .sorted(comparingDouble(Tract::area).reversed())
                .toList()) {
            limits.requireTime();
            if (modern || tract.feature() != OsmFeature.RESERVOIR) {
                tracing.paint(tract, modern || !tract.feature().isModern() ? signOf(tract.feature()) : CLEARED);
            }
        }
        landscape.buildings().forEach(building -> tracing.houses.merge(hexAt(building), 1, Integer::sum));
        var coast = new SegmentIndex(landscape.lines(feature -> feature == OsmFeature.COAST));
        Map<Hex, Character> signs = new HashMap<>();
        for (Hex hex : sheet.grid().whole()) {
            limits.requireTime();
            signs.put(hex, isAtSea(centreOf(hex), coast) ? WATER : tracing.signOf(hex));
        }
        return signs;
    }

    private static char signOf(OsmFeature feature) {
        return switch (feature) {
            case WOODS -> 'w';
            case ORCHARD -> 'o';
            case ROUGH -> 'r';
            case WATER, RESERVOIR -> WATER;
            default -> VILLAGE;
        };
    }

    private void paint(Tract tract, char sign) {
        Envelope box = tract.box().intersection(sheet.box(1));
        if (box.isNull()) {
            return;
        }
        Hex first = hexAt(new Coordinate(box.getMinX() - 1, box.getMinY() - 1));
        Hex last = hexAt(new Coordinate(box.getMaxX() + 1, box.getMaxY() + 1));
        for (int column = first.column(); column <= last.column(); column++) {
            for (int row = first.row(); row <= last.row(); row++) {
                var hex = new Hex(column, row);
                for (int i = 0; i < SPOTS.size(); i++) {
                    var spot = new Coordinate(hex.x() + SPOTS.get(i).x, hex.y() + SPOTS.get(i).y);
                    if (box.contains(spot) && tract.contains(spot)) {
                        spots.computeIfAbsent(hex, bare -> new char[SPOTS.size()])[i] = sign;
                    }
                }
            }
        }
    }

    private char signOf(Hex hex) {
        String seen = new String(spots.getOrDefault(hex, new char[0]));
        char most =
                SIGNS.stream().max(comparingDouble(sign -> count(seen, sign))).orElseThrow();
        long covered = SIGNS.stream().mapToLong(sign -> count(seen, sign)).sum();
        // Houses matter to a battle even where they fill less than half of a hex, and water only where it fills more.
        if (count(seen, most) >= 4 || (most != WATER && covered >= 4) || (most == VILLAGE && count(seen, most) >= 3)) {
            return most;
        }
        double needed = Math.max(1, HOUSES * Math.pow(sheet.hexMetres() / SheetPlacement.USUAL_HEX, 2));
        return houses.getOrDefault(hex, 0) >= needed && count(seen, CLEARED) == 0 ? VILLAGE : OPEN;
    }

    private static long count(String seen, char sign) {
        return seen.chars().filter(spot -> spot == sign).count();
    }

    /** The nearest stretch of coast decides. At a corner, the one of the two that faces the point more squarely does. */
    private static boolean isAtSea(Coordinate point, SegmentIndex coast) {
        List<LineSegment> nearest = coast.nearestTwo(point);
        double least = nearest.stream()
                .mapToDouble(segment -> segment.distance(point))
                .min()
                .orElse(0);
        return nearest.stream()
                .filter(segment -> segment.distance(point) < least + 1e-9)
                .max(comparingDouble(segment -> segment.distancePerpendicular(point)))
                // The sheet's y runs south, so what JTS calls left is to the right.
                .filter(segment -> segment.orientationIndex(point) > 0)
                .isPresent();
    }
}
