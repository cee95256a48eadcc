package fieldpost.engine.map;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a map lists beside its roads and places. Rivers and paths run through hexes, each as an unbroken chain. */
public final class MapFeatures {
    public static final MapFeatures NONE =
            new MapFeatures(List.of(), List.of(), Area.NONE, Area.NONE, Area.NONE, Hexsides.NONE, "");

    private final List<List<Hex>> rivers;
    private final List<List<Hex>> paths;
    private final Area wire;
    private final Area bridges;
    private final Area fords;
    private final Hexsides hexsides;
    private final String credit;
    private final Area riverHexes;
    private final Map<Hex, Set<Hex>> pathExits = new HashMap<>();

    public MapFeatures(
            List<List<Hex>> rivers,
            List<List<Hex>> paths,
            Area wire,
            Area bridges,
            Area fords,
            Hexsides hexsides,
            String credit) {
        this.rivers = List.copyOf(rivers);
        this.paths = List.copyOf(paths);
        this.wire = wire;
        this.bridges = bridges;
        this.fords = fords;
        this.hexsides = hexsides;
        this.credit = credit;
        this.riverHexes = Area.of(rivers.stream().flatMap(List::stream).toList());
        for (List<Hex> path : paths) {
            for (int i = 1; i < path.size(); i++) {
                pathExits
                        .computeIfAbsent(path.get(i - 1), hex -> new HashSet<>())
                        .add(path.get(i));
                pathExits.computeIfAbsent(path.get(i), hex -> new HashSet<>()).add(path.get(i - 1));
            }
        }
    }

    public List<List<Hex>> rivers() {
        return rivers;
    }

    public List<List<Hex>> paths() {
        return paths;
    }

    /** As it stands before the battle. */
    public Area wire() {
        return wire;
    }

    public Area bridges() {
        return bridges;
    }

    public Area fords() {
        return fords;
    }

    public Hexsides hexsides() {
        return hexsides;
    }

    /** Whose work the map rests on, to be shown with it. It may be empty. */
    public String credit() {
        return credit;
    }

    public boolean isRiver(Hex hex) {
        return riverHexes.contains(hex);
    }

    public boolean isBridge(Hex hex) {
        return bridges.contains(hex);
    }

    public boolean isFord(Hex hex) {
        return fords.contains(hex);
    }

    public boolean hasPath(Hex hex) {
        return pathExits.containsKey(hex);
    }

    public boolean isAlongPath(Hex from, Hex to) {
        return !paths.isEmpty() && pathExits.getOrDefault(from, Set.of()).contains(to);
    }
}
