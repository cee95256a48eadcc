package fieldpost.engine.map;

import fieldpost.engine.items.Items;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;

/** Hexes that lie so near to one of them that "around" it is true of them all. */
public record HexCluster(Hex centre, List<Hex> hexes) {
    /** The largest first. None of a cluster's hexes is farther than the radius from its centre. */
    public static List<HexCluster> of(List<Hex> scattered, int radius) {
        List<Hex> left = new ArrayList<>(new LinkedHashSet<>(scattered));
        int[] neighbours = new int[left.size()];
        Arrays.setAll(neighbours, i -> countAround(left.get(i), left, radius));
        List<HexCluster> clusters = new ArrayList<>();
        while (!left.isEmpty()) {
            int busiest = 0;
            for (int i = 1; i < left.size(); i++) {
                busiest = neighbours[i] > neighbours[busiest] ? i : busiest;
            }
            HexCluster cluster = around(left.get(busiest), left, radius);
            clusters.add(cluster);
            int kept = 0;
            for (int i = 0; i < left.size(); i++) {
                if (!cluster.hexes.contains(left.get(i))) {
                    neighbours[kept] = neighbours[i] - countAround(left.get(i), cluster.hexes, radius);
                    left.set(kept++, left.get(i));
                }
            }
            left.subList(kept, left.size()).clear();
        }
        return clusters;
    }

    private static int countAround(Hex centre, List<Hex> hexes, int radius) {
        return Items.count(hexes, hex -> hex.distanceTo(centre) <= radius);
    }

    private static HexCluster around(Hex hub, List<Hex> hexes, int radius) {
        Area near = Area.of(Items.where(hexes, hex -> hex.distanceTo(hub) <= radius));
        return new HexCluster(near.radius() <= radius ? near.centre() : hub, near.list());
    }

    /** Those of some things that stand in it. */
    public <T> List<T> among(List<T> things, Function<T, Hex> hex) {
        return Items.where(things, thing -> hexes.contains(hex.apply(thing)));
    }
}
