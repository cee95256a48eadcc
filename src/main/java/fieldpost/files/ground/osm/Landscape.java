package fieldpost.files.ground.osm;

import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import java.util.List;
import java.util.function.Predicate;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.LineString;

/** What the data has on one sheet and just around it, in the sheet's own points. */
public record Landscape(
        List<Tract> tracts,
        List<Line> lines,
        List<Coordinate> buildings,
        List<Landmark> landmarks,
        List<String> notes) {
    public record Line(OsmFeature feature, LineString course) {}

    public static Landscape read(GroundFile file, SheetPlacement sheet, GroundLimits limits) {
        return new LandscapeReader(file, sheet, limits).read();
    }

    public List<Line> lines(Predicate<OsmFeature> wanted) {
        return lines.stream().filter(line -> wanted.test(line.feature())).toList();
    }
}
