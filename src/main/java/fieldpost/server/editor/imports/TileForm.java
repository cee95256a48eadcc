package fieldpost.server.editor.imports;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.tiled.ImportedMap;
import fieldpost.files.tiled.TerrainTable;
import fieldpost.files.tiled.Tile;
import fieldpost.files.tiled.TiledMap;
import fieldpost.server.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiConsumer;

/** The terrain table as a form: a row for each tile of a map, and one for the hexes that have none. */
record TileForm(TiledMap source, Map<String, String> fields, TerrainTable table, ImportedMap imported) {
    /** A form may have 1,000 fields, and a row has two. */
    private static final int MOST_TILES = 480;

    private static final String HEIGHT = "-?[0-9]{1,3}";

    /** @param dots SVG path data with a dot for each hex, where neighbours are 10 apart */
    record Row(String id, String name, String description, String where, String dots, String word, String height) {}

    static TileForm of(TiledMap source, Map<String, String> fields, GroundKinds kinds) {
        if (source.tiles().size() > MOST_TILES) {
            throw new ScenarioFault("This map uses " + source.tiles().size()
                    + " different tiles, and the table here holds " + MOST_TILES + ". Use the import-map command.");
        }
        Map<String, String> rows = new LinkedHashMap<>();
        BiConsumer<String, String> take = (id, name) -> {
            String word = fields.getOrDefault("terrain-" + id, "");
            String height = fields.getOrDefault("height-" + id, "").strip();
            if (!word.isEmpty()) {
                rows.put(name, height.matches(HEIGHT) ? word + " " + height : word);
            }
        };
        source.tiles().forEach((number, tile) -> take.accept(number.toString(), tile.name()));
        take.accept(TerrainTable.EMPTY, TerrainTable.EMPTY);
        var table = new TerrainTable(rows, kinds);
        return new TileForm(source, fields, table, new ImportedMap(source, table));
    }

    void requireComplete() {
        fields.forEach((field, typed) -> {
            if (field.startsWith("height-")
                    && !typed.isBlank()
                    && !typed.strip().matches(HEIGHT)) {
                throw Refusal.faulty("A height is a whole number of contours, not \"" + typed + "\".");
            }
        });
        if (!imported.unknown().isEmpty()) {
            throw Refusal.faulty(
                    "The map was not used, since some hexes have no terrain yet. Choose one in each row that is not mapped.");
        }
    }

    List<Row> rows(Grid grid) {
        List<Row> rows = new ArrayList<>();
        source.tiles()
                .forEach((number, tile) ->
                        rows.add(row(number.toString(), tile, source.placesOf(number), table.meaningOf(tile), grid)));
        if (!imported.holes().isEmpty()) {
            var none = new Tile("Hexes with no tile", List.of(), "", OptionalInt.empty());
            rows.add(row(TerrainTable.EMPTY, none, imported.holes(), table.forEmpty(), grid));
        }
        return rows;
    }

    private Row row(String id, Tile tile, Area places, Optional<TerrainTable.Meaning> meaning, Grid grid) {
        OptionalInt height = meaning.map(TerrainTable.Meaning::height).orElse(tile.height());
        return new Row(
                id,
                tile.name(),
                tile.description(),
                ImportedMap.where(places, grid),
                places.stream()
                        .map(hex -> "M" + Math.round(10 * grid.x(hex)) + " " + Math.round(10 * grid.y(hex)) + "h0")
                        .collect(joining()),
                meaning.map(TerrainTable.Meaning::word).orElse(""),
                fields.getOrDefault("height-" + id, height.isPresent() ? Integer.toString(height.getAsInt()) : ""));
    }
}
