package fieldpost.systems.platoon.report;

import static java.util.Comparator.comparingLong;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import java.util.ArrayList;
import java.util.List;

/** Hexes that lie so near to one of them that "around" it is true of them all. */
record HexCluster(Hex centre, List<Hex> hexes) {

    static final int RADIUS = 2;

    /** The largest first. */
    static List<HexCluster> of(List<Hex> scattered) {
        List<Hex> left = new ArrayList<>(scattered.stream().distinct().toList());
        List<HexCluster> clusters = new ArrayList<>();
        while (!left.isEmpty()) {
            Hex hub = left.stream()
                    .max(comparingLong(hex -> around(hex, left).size()))
                    .orElseThrow();
            List<Hex> hexes = around(hub, left);
            Hex middle = Area.of(hexes).centre();
            clusters.add(new HexCluster(around(middle, hexes).equals(hexes) ? middle : hub, hexes));
            left.removeAll(hexes);
        }
        return clusters;
    }

    private static List<Hex> around(Hex centre, List<Hex> hexes) {
        return hexes.stream().filter(hex -> hex.distanceTo(centre) <= RADIUS).toList();
    }

    boolean isOneHex() {
        return hexes.size() == 1;
    }
}
