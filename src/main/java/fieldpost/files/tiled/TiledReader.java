package fieldpost.files.tiled;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexNumbering;
import fieldpost.engine.scenario.ScenarioFault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Reads one map's layers, and lays them on a grid. */
final class TiledReader {
    private static final int MOST_CELLS = 2_000_000;
    private static final int MOST_TILES = 5_000;

    private record TileLayer(List<LayerChunk> patches, boolean visible, OptionalInt height) {}

    private final JsonNode map;
    private final List<TileLayer> strata = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final IntSummaryStatistics across = new IntSummaryStatistics();
    private final IntSummaryStatistics down = new IntSummaryStatistics();
    private int room = MOST_CELLS;
    private int tilesUsed;

    TiledReader(JsonNode map) {
        this.map = map;
    }

    TiledMap read(TiledMap.NeighbouringFiles beside) {
        requireHexagonal();
        gather(map, true, OptionalInt.empty());
        Grid grid = grid();
        var tilesets = new Tilesets(map, beside);
        Set<Hex> covered = new HashSet<>();
        List<TiledMap.Layer> layers = new ArrayList<>();
        SortedMap<Integer, Tile> tiles = new TreeMap<>();
        for (TileLayer stratum : strata) {
            Map<Integer, List<Hex>> places = placesIn(stratum, grid);
            places.values().forEach(covered::addAll);
            if (stratum.visible()) {
                Map<Integer, Area> areas = new TreeMap<>();
                places.forEach((tile, hexes) -> {
                    areas.put(tile, Area.of(hexes));
                    tiles.computeIfAbsent(tile, number -> tilesets.tile(number, notes));
                });
                layers.add(new TiledMap.Layer(areas, stratum.height()));
            }
        }
        return new TiledMap(grid, covered.size(), layers, tiles, tilesets.missing(), List.copyOf(notes));
    }

    private void requireHexagonal() {
        String orientation = TiledDocuments.text(map, "orientation", "");
        if (TiledDocuments.text(map, "type", "").equals("tileset")) {
            throw new ScenarioFault("This is a tileset. The map is the .tmx or .tmj file that uses it.");
        }
        if (!orientation.equals("hexagonal")) {
            throw new ScenarioFault(
                    orientation.isEmpty()
                            ? "This is not a Tiled map."
                            : "This map is " + orientation + "; only a hexagonal one can be read.");
        }
    }

    private void gather(JsonNode group, boolean groupVisible, OptionalInt groupHeight) {
        for (JsonNode layer : TiledDocuments.items(group, "layers")) {
            String owner = "the layer \"" + TiledDocuments.text(layer, "name", "") + "\"";
            boolean visible = groupVisible && TiledDocuments.flag(layer, "visible", true);
            OptionalInt own = TiledDocuments.height(layer, owner, notes);
            OptionalInt height = own.isPresent() ? own : groupHeight;
            String type = TiledDocuments.text(layer, "type", "tilelayer");
            if (List.of("group", "tilelayer").contains(type)
                    && Stream.of("offsetx", "offsety")
                            .anyMatch(
                                    key -> !TiledDocuments.text(layer, key, "0").matches("0(\\.0+)?"))) {
                notes.add("The offset of " + owner + " is left out: each tile counts for its own cell.");
            }
            switch (type) {
                case "group" -> gather(layer, visible, height);
                case "tilelayer" -> {
                    strata.add(new TileLayer(patches(layer, owner), visible, height));
                    if (!visible) {
                        notes.add("The tiles of " + owner + " are left out, since it is hidden.");
                    }
                }
                default -> notes.add("Nothing is taken from " + owner + ", which is not a layer of tiles.");
            }
        }
    }

    private List<LayerChunk> patches(JsonNode layer, String owner) {
        List<LayerChunk> patches = new ArrayList<>();
        for (JsonNode part : layer.has("data") ? List.of(layer) : TiledDocuments.items(layer, "chunks")) {
            LayerChunk chunk = LayerChunk.read(layer, part, owner, room);
            room -= chunk.size();
            chunk.forEachCell((x, y, tile) -> {
                across.accept(x);
                down.accept(y);
            });
            patches.add(chunk);
        }
        return patches;
    }

    /** A finite map keeps its size if it may. Any other is cut to its tiles. */
    private Grid grid() {
        if (across.getCount() == 0) {
            throw new ScenarioFault("This map has no tiles.");
        }
        if (!TiledDocuments.flag(map, "infinite", false)) {
            int width = TiledDocuments.number(map, "width", "the map");
            int height = TiledDocuments.number(map, "height", "the map");
            if (Math.min(width, height) > 0 && Math.max(width, height) <= Grid.LONGEST_SIDE) {
                IntStream.of(0, width - 1).forEach(across);
                IntStream.of(0, height - 1).forEach(down);
            }
        }
        long columns = (long) across.getMax() - across.getMin() + 1;
        long rows = (long) down.getMax() - down.getMin() + 1;
        if (Math.max(columns, rows) > Grid.LONGEST_SIDE) {
            throw new ScenarioFault("The tiles span " + columns + " columns and " + rows + " rows; a map may have "
                    + Grid.LONGEST_SIDE + " of each.");
        }
        boolean pointed = choice("staggeraxis", "y", "x");
        // Tiled counts from 0 where a grid counts from 1, and a cut may begin on either kind of line.
        boolean secondIsShifted =
                choice("staggerindex", "odd", "even") == ((pointed ? down : across).getMin() % 2 == 0);
        return new Grid(
                (int) columns,
                (int) rows,
                HexNumbering.USUAL.shaped(
                        pointed ? HexNumbering.Tops.POINTED : HexNumbering.Tops.FLAT,
                        secondIsShifted ? HexNumbering.Stagger.EVEN : HexNumbering.Stagger.ODD));
    }

    /** Whether it is Tiled's default, or else the other. */
    private boolean choice(String key, String usual, String other) {
        String value = TiledDocuments.text(map, key, usual);
        if (!value.equals(usual) && !value.equals(other)) {
            throw new ScenarioFault(
                    "The map's \"" + key + "\" must be " + usual + " or " + other + ", not \"" + value + "\".");
        }
        return value.equals(usual);
    }

    private Map<Integer, List<Hex>> placesIn(TileLayer stratum, Grid grid) {
        Map<Integer, List<Hex>> places = new TreeMap<>();
        for (LayerChunk chunk : stratum.patches()) {
            chunk.forEachCell((x, y, tile) -> {
                if (!places.containsKey(tile) && ++tilesUsed > MOST_TILES) {
                    throw new ScenarioFault("A map's layers may use 5,000 different tiles in all.");
                }
                places.computeIfAbsent(tile, unseen -> new ArrayList<>())
                        .add(grid.at(x - across.getMin() + 1, y - down.getMin() + 1));
            });
        }
        return places;
    }
}
