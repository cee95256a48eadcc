package fieldpost.cli;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.files.json.ContractJson;
import fieldpost.files.tiled.ImportedMap;
import fieldpost.files.tiled.TerrainTable;
import fieldpost.files.tiled.Tile;
import fieldpost.files.tiled.TiledMap;
import fieldpost.files.yaml.StockGround;
import fieldpost.files.yaml.YamlReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import-map",
        description =
                "Prints a hexagonal Tiled map as a scenario's map. Where a tile is not mapped, it says so and writes \"?\".")
final class ImportMapCommand implements Callable<Integer> {
    private static final String IF_LONGER = "a Tiled file may be 8 MB long; save its layers compressed";

    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description = "A .tmx or .tmj file. Its tilesets are looked for where it says, then beside it.")
    private String file = "";

    @Option(
            names = "--table",
            paramLabel = "FILE",
            description = "A YAML file with a line such as \"ground:3: woods\" for each tile or class.")
    private String tableFile = "";

    @Option(
            names = "--tile",
            paramLabel = "TILE=TERRAIN",
            description =
                    "One line of the table: ground:3=woods, forest=woods, \"hill=open 2\", flag=ignore, empty=water.")
    private Map<String, String> given = new LinkedHashMap<>();

    @Option(names = "--json", description = "Prints {\"columns\", \"rows\", \"hexes\", \"unmapped\", \"map\", ...}.")
    private boolean json;

    record Unmapped(String tile, String description, int hexes, String where) {}

    record Result(
            int columns,
            int rows,
            int hexes,
            boolean complete,
            List<Unmapped> unmapped,
            int holes,
            List<String> missingTilesets,
            List<String> notes,
            Object map) {}

    ImportMapCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        TerrainTable table = table();
        TiledMap source = terminal.reading(file, () -> TiledMap.read(bytes(file), this::beside));
        var imported = new ImportedMap(source, table);
        if (json) {
            terminal.out().print(ContractJson.pretty(result(source, imported)));
            return 0;
        }
        terminal.out().print(imported.alone().text());
        imported.notes().forEach(terminal.err()::println);
        for (int number : imported.unmapped()) {
            Tile tile = requireNonNull(source.tiles().get(number));
            terminal.err()
                    .println("The tile " + tile.name()
                            + (tile.description().isEmpty() ? "" : " (" + tile.description() + ")")
                            + " is not mapped. It is in " + ImportedMap.where(source.placesOf(number), source.grid()));
        }
        if (!imported.holes().isEmpty() && table.forEmpty().isEmpty()) {
            terminal.err().println("No tile gives a terrain to " + ImportedMap.where(imported.holes(), source.grid()));
        }
        if (!imported.unknown().isEmpty()) {
            terminal.err()
                    .println(
                            "The map cannot be played while it has a \"?\". Map each tile with --tile TILE=TERRAIN or --table, and hexes without one with --tile empty=TERRAIN.");
        }
        return 0;
    }

    private TerrainTable table() {
        Map<String, String> rows = new LinkedHashMap<>();
        if (!tableFile.isEmpty()) {
            terminal.reading(
                            tableFile,
                            () -> YamlReader.read("the table", terminal.text(tableFile)).members().stream()
                                    .filter(row -> !row.text().isEmpty())
                                    .toList())
                    .forEach(row -> rows.put(row.name(), row.text()));
        }
        rows.putAll(given);
        return terminal.reading("The table", () -> new TerrainTable(rows, StockGround.KINDS));
    }

    private Optional<byte[]> beside(String path) {
        try {
            return Stream.of(path, path.substring(path.lastIndexOf('/') + 1))
                    .filter(name -> name.matches("(?i).*\\.(ts[xj]|json|xml)"))
                    .map(name -> Terminal.sibling(Path.of(file), name))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .map(found -> terminal.bytes(found, TiledMap.LONGEST, IF_LONGER));
        } catch (IllegalArgumentException notAPath) {
            return Optional.empty();
        }
    }

    private byte[] bytes(String name) {
        return terminal.bytes(name, TiledMap.LONGEST, IF_LONGER);
    }

    private static Result result(TiledMap source, ImportedMap imported) {
        Grid grid = source.grid();
        List<Unmapped> unmapped = imported.unmapped().stream()
                .map(number -> {
                    Tile tile = requireNonNull(source.tiles().get(number));
                    Area places = source.placesOf(number);
                    return new Unmapped(tile.name(), tile.description(), places.size(), grid.label(places));
                })
                .toList();
        return new Result(
                grid.columns(),
                grid.rows(),
                source.hexes(),
                imported.unknown().isEmpty(),
                unmapped,
                imported.holes().size(),
                source.missingTilesets(),
                imported.notes(),
                ContractJson.plain(imported.alone().root().get("map")));
    }
}
