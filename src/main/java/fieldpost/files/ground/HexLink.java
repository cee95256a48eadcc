package fieldpost.files.ground;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import java.util.Comparator;

/** Two neighbours, in either order: a step of a road, or the hexside between them. */
record HexLink(Hex one, Hex other) implements Comparable<HexLink> {
    private static final Comparator<HexLink> ORDER =
            Comparator.comparing(HexLink::one).thenComparing(HexLink::other);

    static HexLink of(Hex one, Hex other) {
        return one.compareTo(other) < 0 ? new HexLink(one, other) : new HexLink(other, one);
    }

    boolean isOn(Grid grid) {
        return grid.contains(one) && grid.contains(other);
    }

    @Override
    public int compareTo(HexLink link) {
        return ORDER.compare(this, link);
    }
}
