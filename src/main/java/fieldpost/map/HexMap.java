package fieldpost.map;

import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Optional;

/** The ground, which both sides know. */
public final class HexMap {
    private final Grid grid;
    private final Terrain[] terrain;
    private final int[] heights;
    private final List<List<Hex>> roads;
    private final List<Place> places;
    /** For each hex, a bit for each direction in which a road leaves it. */
    private final int[] roadExits;

    /** Terrain and heights run row by row, as printed; each road is an unbroken chain of hexes. */
    public HexMap(Grid grid, List<Terrain> terrain, List<Integer> heights, List<List<Hex>> roads, List<Place> places) {
        this.grid = grid;
        this.terrain = terrain.toArray(Terrain[]::new);
        this.heights = heights.stream().mapToInt(Integer::intValue).toArray();
        this.roads = List.copyOf(roads);
        this.places = List.copyOf(places);
        this.roadExits = new int[grid.size()];
        for (List<Hex> road : roads) {
            for (int i = 1; i < road.size(); i++) {
                roadExits[grid.index(road.get(i - 1))] |= exit(road.get(i - 1), road.get(i));
                roadExits[grid.index(road.get(i))] |= exit(road.get(i), road.get(i - 1));
            }
        }
    }

    private static int exit(Hex from, Hex to) {
        return 1 << (3 * (to.column() - from.column() + 1) + to.slant() - from.slant() + 1);
    }

    public Grid grid() {
        return grid;
    }

    public Terrain terrain(Hex hex) {
        return terrain[grid.index(hex)];
    }

    public int height(Hex hex) {
        return heights[grid.index(hex)];
    }

    public List<List<Hex>> roads() {
        return roads;
    }

    public boolean hasRoad(Hex hex) {
        return roadExits[grid.index(hex)] != 0;
    }

    /** Whether a road joins two neighbours. */
    public boolean isAlongRoad(Hex from, Hex to) {
        return (roadExits[grid.index(from)] & exit(from, to)) != 0;
    }

    public List<Place> places() {
        return places;
    }

    public Optional<Place> placeAt(Hex hex) {
        return places.stream()
                .filter(place -> place.area().contains(hex))
                .min(comparingInt(place -> place.area().size()));
    }

    public String label(Hex hex) {
        return grid.label(hex);
    }

    /** A hex as a report names it: {@code Stonne (2520)} or {@code 2418}. */
    public String describe(Hex hex) {
        return placeAt(hex).map(place -> place.name() + " (" + label(hex) + ")").orElse(label(hex));
    }
}
