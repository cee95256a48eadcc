package fieldpost.files.tiled;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.Zip;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A map's tilesets, which say what each tile number stands for. */
final class Tilesets {
    private static final int MOST = 200;

    private record Tileset(String name, Map<Integer, JsonNode> tiles) {}

    private final NavigableMap<Integer, Tileset> byFirstNumber = new TreeMap<>();
    private final List<String> missing = new ArrayList<>();
    private int bytesRead;

    Tilesets(JsonNode map, TiledMap.NeighbouringFiles beside) {
        List<JsonNode> listed = TiledDocuments.items(map, "tilesets");
        if (listed.size() > MOST) {
            throw new ScenarioFault("A map may have " + MOST + " tilesets.");
        }
        Set<String> names = new HashSet<>();
        for (JsonNode entry : listed) {
            String source = TiledDocuments.text(entry, "source", "");
            JsonNode tileset =
                    source.isEmpty() ? entry : external(source, beside).orElse(entry);
            String wanted = TiledDocuments.text(
                    tileset,
                    "name",
                    source.isEmpty() ? "tileset" : Zip.fileName(source).replaceFirst("\\.\\w+$", ""));
            String name = wanted;
            for (int copy = 2; !names.add(Names.key(name)); copy++) {
                name = wanted + " " + copy;
            }
            Map<Integer, JsonNode> tiles = new HashMap<>();
            TiledDocuments.items(tileset, "tiles")
                    .forEach(tile -> tiles.put(TiledDocuments.number(tile, "id", "a tile of " + wanted), tile));
            byFirstNumber.put(
                    TiledDocuments.number(entry, "firstgid", "the tileset " + name), new Tileset(name, tiles));
        }
    }

    private Optional<JsonNode> external(String source, TiledMap.NeighbouringFiles beside) {
        Optional<byte[]> file = beside.find(source.replace('\\', '/'));
        if (file.isEmpty()) {
            missing.add(source);
            return Optional.empty();
        }
        bytesRead += file.get().length;
        if (bytesRead > TiledMap.LONGEST) {
            throw new ScenarioFault("A map's tilesets may be 8 MB long in all.");
        }
        try {
            JsonNode tileset = TiledDocuments.read(file.get());
            if (!TiledDocuments.text(tileset, "type", "tileset").equals("tileset")) {
                throw new ScenarioFault("This is no tileset.");
            }
            return Optional.of(tileset);
        } catch (ScenarioFault fault) {
            throw new ScenarioFault("In the tileset " + source + ": " + fault.getMessage());
        }
    }

    List<String> missing() {
        return List.copyOf(missing);
    }

    Tile tile(int number, Collection<String> notes) {
        Map.Entry<Integer, Tileset> owner = byFirstNumber.floorEntry(number);
        if (owner == null) {
            return new Tile("no tileset:" + number, List.of(), "", OptionalInt.empty());
        }
        int id = number - owner.getKey();
        String name = owner.getValue().name() + ":" + id;
        JsonNode tile = owner.getValue().tiles().getOrDefault(id, MissingNode.getInstance());
        return new Tile(
                name,
                // Tiled 1.9 alone writes a tile's class as "class".
                Stream.of(
                                TiledDocuments.property(tile, "terrain").orElse(""),
                                TiledDocuments.text(tile, "class", TiledDocuments.text(tile, "type", "")))
                        .filter(kind -> !kind.isEmpty())
                        .toList(),
                Zip.fileName(TiledDocuments.text(tile, "image", "")),
                TiledDocuments.height(tile, "the tile " + name, notes));
    }
}
