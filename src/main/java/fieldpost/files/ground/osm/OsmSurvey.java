package fieldpost.files.ground.osm;

import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What a file covers, and its chief landmarks, by which a person can find his way in it. */
public record OsmSurvey(Extent extent, List<Landmark> landmarks) {
    private static final int MOST_LANDMARKS = 300;

    public static OsmSurvey of(GroundFile file, GroundLimits limits) {
        var coverage = new Coverage(file);
        var chief = new TreeSet<>(Comparator.comparing(Landmark::kind).thenComparing(Landmark::name));
        new OsmFile(file, limits).read(Set.of(OsmHandler.Element.NODE), new OsmHandler() {
            @Override
            public void bounds(Extent extent) {
                coverage.state(extent);
            }

            @Override
            public void node(long id, double latitude, double longitude, Map<String, String> tags) {
                coverage.add(latitude, longitude);
                Landmark.of(tags, latitude, longitude).ifPresent(chief::add);
                if (chief.size() > MOST_LANDMARKS) {
                    chief.pollLast();
                }
            }
        });
        Extent extent = coverage.extent();
        return new OsmSurvey(
                extent,
                chief.stream()
                        .filter(mark -> extent.overlaps(Extent.of(mark.latitude(), mark.longitude())))
                        .toList());
    }
}
