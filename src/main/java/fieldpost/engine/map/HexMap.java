package fieldpost.engine.map;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ground, which both sides know. */
public final class HexMap {
    private static final int FARTHEST_PLACE = 12;

    private final Grid grid;
    private final Area whole;
    private final int depth;
    private final Terrain[] terrain;
    private final int[] heights;
    private final List<List<Hex>> roads;
    private final List<Place> places;
    private final MapFeatures features;

    /** For each hex in a place, the positions in the list of all that it is in. */
    private final Map<Hex, BitSet> placesByHex = new HashMap<>();

    private final Map<Hex, Optional<Place>> placesBy = new ConcurrentHashMap<>();

    /** For each hex, a bit for each direction in which a road leaves it. */
    private final int[] roadExits;

    /** Each is written when it is first wanted. */
    private final @Nullable String[] labels;

    /** Terrain and heights run row by row, as printed; each road is an unbroken chain of hexes. */
    public HexMap(Grid grid, List<Terrain> terrain, List<Integer> heights, List<List<Hex>> roads, List<Place> places) {
        this(grid, terrain, heights, roads, places, MapFeatures.NONE);
    }

    public HexMap(
            Grid grid,
            List<Terrain> terrain,
            List<Integer> heights,
            List<List<Hex>> roads,
            List<Place> places,
            MapFeatures features) {
        this.features = features;
        this.grid = grid;
        this.whole = grid.whole();
        this.depth = grid.depth();
        this.labels = new String[grid.size()];
        this.terrain = whole.stream().map(hex -> terrain.get(grid.index(hex))).toArray(Terrain[]::new);
        this.heights =
                whole.stream().mapToInt(hex -> heights.get(grid.index(hex))).toArray();
        this.roads = List.copyOf(roads);
        this.places = List.copyOf(places);
        for (int position = 0; position < places.size(); position++) {
            for (Hex hex : places.get(position).area()) {
                placesByHex.computeIfAbsent(hex, each -> new BitSet()).set(position);
            }
        }
        this.roadExits = new int[grid.size()];
        for (List<Hex> road : roads) {
            for (int i = 1; i < road.size(); i++) {
                roadExits[index(road.get(i - 1))] |= exit(road.get(i - 1), road.get(i));
                roadExits[index(road.get(i))] |= exit(road.get(i), road.get(i - 1));
            }
        }
    }

    /** One hex of nothing, for where a map is wanted and never looked at. */
    public static HexMap blank() {
        var nothing = new Terrain(0, "open", '.', 0, "", Terrain.Pattern.NONE, Set.of());
        return new HexMap(new Grid(1, 1), List.of(nothing), List.of(0), List.of(), List.of());
    }

    /** From 0 up to the number of hexes, column by column, for tables with an entry for each. */
    public int index(Hex hex) {
        return (hex.column() - 1) * depth + hex.row() - 1;
    }

    private static int exit(Hex from, Hex to) {
        return 1 << (3 * (to.column() - from.column() + 1) + to.slant() - from.slant() + 1);
    }

    public Grid grid() {
        return grid;
    }

    public Area whole() {
        return whole;
    }

    public Terrain terrain(Hex hex) {
        return terrain[index(hex)];
    }

    public int height(Hex hex) {
        return heights[index(hex)];
    }

    public List<List<Hex>> roads() {
        return roads;
    }

    public boolean hasRoad(Hex hex) {
        return roadExits[index(hex)] != 0;
    }

    /** Whether a road joins two neighbours. */
    public boolean isAlongRoad(Hex from, Hex to) {
        return (roadExits[index(from)] & exit(from, to)) != 0;
    }

    public MapFeatures features() {
        return features;
    }

    public Hexsides hexsides() {
        return features.hexsides();
    }

    /** Whether a hex is water or has a river in it, crossed or not. */
    public boolean isWet(Hex hex) {
        return terrain(hex).is(Terrain.Trait.WATER) || features.isRiver(hex);
    }

    /** Water or a river with no bridge, ford or road. */
    public boolean isWater(Hex hex) {
        return isWet(hex) && !hasRoad(hex) && !features.isBridge(hex) && !features.isFord(hex);
    }

    /** That, or steep ground with no path or road. */
    public boolean isBarred(Hex hex) {
        return isWater(hex) || (terrain(hex).is(Terrain.Trait.STEEP) && !hasRoad(hex) && !features.hasPath(hex));
    }

    public List<Place> places() {
        return places;
    }

    public Optional<Place> placeAt(Hex hex) {
        return placesNear(hex, 0).min(comparingInt(place -> place.area().size()));
    }

    /** The place that a hex is in, or else the nearest, if any is near enough to say where the hex is. */
    public Optional<Place> placeBy(Hex hex) {
        return placesBy.computeIfAbsent(
                hex,
                unknown -> placeAt(hex)
                        .or(() -> placesNear(hex, FARTHEST_PLACE)
                                .min(comparingInt(place -> place.area().distanceTo(hex)))));
    }

    /** Those that come within some hexes, in the order of {@link #places}. */
    private Stream<Place> placesNear(Hex hex, int range) {
        BitSet found = new BitSet();
        for (Hex each : hex.within(range)) {
            BitSet there = placesByHex.get(each);
            if (there != null) {
                found.or(there);
            }
        }
        return found.stream().mapToObj(places::get);
    }

    public String label(Hex hex) {
        if (!grid.contains(hex)) {
            return grid.label(hex);
        }
        String label = labels[index(hex)];
        if (label == null) {
            label = grid.label(hex);
            labels[index(hex)] = label;
        }
        return label;
    }

    /** An area as a report names it: by places, if it is made of them, and else by its hexes. */
    public List<String> namesOf(Area area) {
        List<String> names = new ArrayList<>();
        Area left = area;
        for (Place place : places.stream()
                .filter(each -> area.containsAll(each.area()))
                .sorted(comparingInt(each -> -each.area().size()))
                .toList()) {
            if (left.overlaps(place.area())) {
                names.add(place.name());
                left = left.minus(place.area());
            }
        }
        return left.isEmpty() ? names : List.of(grid.label(area));
    }

    /** A hex as a report names it: {@code Stonne (2520)} or {@code 2418}. */
    public String describe(Hex hex) {
        return placeAt(hex).map(place -> place.name() + " (" + label(hex) + ")").orElse(label(hex));
    }
}
