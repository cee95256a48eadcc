package fieldpost.files.ground.osm;

import com.carrotsearch.hppc.ByteArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongByteHashMap;
import fieldpost.files.ground.source.Extent;
import java.util.Arrays;

/**
 * Beyond which edges of the sheet each node of a file lies, as a bit for each edge. Nodes that all lie beyond one edge
 * make nothing that crosses or encloses the sheet. Nodes that were drawn together have neighbouring ids, so only the
 * changes are kept, which is what lets a province fit in memory.
 */
final class NodeBearings {
    static final int ALL_EDGES = 0b1111;

    private final Extent sheet;
    private final LongArrayList firstIds = new LongArrayList();
    private final ByteArrayList bearings = new ByteArrayList();
    private final LongByteHashMap outOfOrder = new LongByteHashMap();
    private long highestId = Long.MIN_VALUE;

    NodeBearings(Extent sheet) {
        this.sheet = sheet;
    }

    /** Gives whether it is on the sheet. */
    boolean add(long id, double latitude, double longitude) {
        byte bearing = (byte) ((latitude < sheet.south() ? 1 : 0)
                | (latitude > sheet.north() ? 2 : 0)
                | (longitude < sheet.west() ? 4 : 0)
                | (longitude > sheet.east() ? 8 : 0));
        if (id <= highestId) {
            if (bearingOf(id) != bearing) {
                outOfOrder.put(id, bearing);
            }
        } else if (bearings.isEmpty() || bearings.get(bearings.size() - 1) != bearing) {
            firstIds.add(id);
            bearings.add(bearing);
        }
        highestId = Math.max(highestId, id);
        return bearing == 0;
    }

    /** The edges that all of them lie beyond. A node that the file lacks may be put anywhere. */
    int sharedBy(long[] nodes) {
        int shared = ALL_EDGES;
        for (int i = 0; i < nodes.length && shared != 0; i++) {
            shared &= bearingOf(nodes[i]);
        }
        return shared;
    }

    private int bearingOf(long id) {
        if (outOfOrder.containsKey(id)) {
            return outOfOrder.get(id);
        }
        int found = Arrays.binarySearch(firstIds.buffer, 0, firstIds.size(), id);
        return found == -1 ? ALL_EDGES : bearings.get(found < 0 ? -found - 2 : found);
    }

    int size() {
        return firstIds.size() + outOfOrder.size();
    }
}
