package fieldpost.files.ground.osm;

import fieldpost.files.ground.source.Extent;
import java.util.List;
import java.util.Map;

/** Is told what a file holds, in the file's order. */
interface OsmHandler {
    enum Element {
        NODE,
        WAY,
        RELATION
    }

    /** A way in a relation. */
    record Member(long way, boolean isHole) {}

    /** What the file says that it covers. */
    default void bounds(Extent extent) {}

    default void node(long id, double latitude, double longitude, Map<String, String> tags) {}

    default void way(long id, long[] nodes, Map<String, String> tags) {}

    default void relation(List<Member> ways, Map<String, String> tags) {}
}
