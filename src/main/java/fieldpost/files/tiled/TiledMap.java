package fieldpost.files.tiled;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;

/**
 * A Tiled map's tiles, on a grid of the same shape.
 *
 * @param hexes how many cells have a tile in any layer, hidden or not
 * @param layers the visible tile layers, from the bottom up
 * @param tiles those that the layers use, by their numbers in the map
 * @param notes what was left out, and why
 */
public record TiledMap(
        Grid grid,
        int hexes,
        List<Layer> layers,
        SortedMap<Integer, Tile> tiles,
        List<String> missingTilesets,
        List<String> notes) {
    /** In bytes. */
    public static final int LONGEST = 8 << 20;

    /** Finds a tileset by the path that the map gives for it. A map can reach no file in any other way. */
    @FunctionalInterface
    public interface NeighbouringFiles {
        Optional<byte[]> find(String path);
    }

    /** Where each tile lies, and the height of those that have none of their own. */
    public record Layer(Map<Integer, Area> tiles, OptionalInt height) {}

    public static TiledMap read(byte[] file, NeighbouringFiles beside) {
        return new TiledReader(TiledDocuments.read(file)).read(beside);
    }

    /** Where a tile lies, in any layer. */
    public Area placesOf(int tile) {
        return layers.stream()
                .map(layer -> layer.tiles().getOrDefault(tile, Area.NONE))
                .reduce(Area.NONE, Area::plus);
    }
}
