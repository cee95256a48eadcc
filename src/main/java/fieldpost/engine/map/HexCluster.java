package fieldpost.engine.map;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Hexes that lie so near to one of them that "around" it is true of them all. */
public record HexCluster(Hex centre, List<Hex> hexes) {
    /** The largest first. None of a cluster's hexes is farther than the radius from its centre. */
    public static List<HexCluster> of(List<Hex> scattered, int radius) {
        Set<Hex> left = new LinkedHashSet<>(scattered);
        List<HexCluster> clusters = new ArrayList<>();
        Map<Hex, Integer> company = new HashMap<>();
        left.forEach(hex -> company.put(hex, around(hex, left, radius).size()));
        while (!left.isEmpty()) {
            Hex hub = Collections.max(left, comparingInt(hex -> company.getOrDefault(hex, 0)));
            List<Hex> hexes = around(hub, left, radius);
            Hex middle = Area.of(hexes).centre();
            boolean isCentral = hexes.stream().allMatch(hex -> hex.distanceTo(middle) <= radius);
            clusters.add(new HexCluster(isCentral ? middle : hub, hexes));
            hexes.forEach(left::remove);
            hexes.forEach(gone -> around(gone, left, radius).forEach(hex -> company.merge(hex, -1, Integer::sum)));
        }
        return clusters;
    }

    private static List<Hex> around(Hex centre, Set<Hex> hexes, int radius) {
        return centre.within(radius).stream().filter(hexes::contains).toList();
    }

    /** Those of some things that stand in it. */
    public <T> List<T> among(List<T> things, Function<T, Hex> hex) {
        return things.stream().filter(thing -> hexes.contains(hex.apply(thing))).toList();
    }
}
