package fieldpost.files.tiled;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.HexNumbering;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.NumberingReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A Tiled map as terrain and heights. In each hex the topmost tile that has one gives it. */
public final class ImportedMap {
    /** Stands where the terrain is not known. No scenario accepts it. */
    public static final char UNKNOWN = '?';

    private static final YamlPath NUMBERING = YamlPath.of("map", "numbering");

    private final TiledMap source;
    private final TerrainTable table;
    private final Map<Hex, Character> signs = new HashMap<>();
    private final Map<Hex, Integer> heights = new HashMap<>();
    private final Area holes;

    public ImportedMap(TiledMap source, TerrainTable table) {
        this.source = source;
        this.table = table;
        for (TiledMap.Layer layer : source.layers()) {
            layer.tiles().forEach((number, area) -> {
                Optional<TerrainTable.Meaning> meaning =
                        table.meaningOf(requireNonNull(source.tiles().get(number)));
                layer.height().ifPresent(height -> area.forEach(hex -> heights.put(hex, height)));
                meaning.ifPresentOrElse(known -> lay(known, area), () -> area.forEach(hex -> signs.put(hex, UNKNOWN)));
            });
        }
        this.holes = source.grid().whole().minus(Area.of(signs.keySet()));
        table.forEmpty().ifPresent(meaning -> lay(meaning, holes));
    }

    private void lay(TerrainTable.Meaning meaning, Area area) {
        meaning.terrain().ifPresent(terrain -> area.forEach(hex -> signs.put(hex, terrain.sign())));
        meaning.height().ifPresent(height -> area.forEach(hex -> heights.put(hex, height)));
    }

    /** The numbers of the tiles that stand for nothing yet. */
    public List<Integer> unmapped() {
        return source.tiles().entrySet().stream()
                .filter(tile -> table.meaningOf(tile.getValue()).isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The hexes with no tile, or only ignored ones. */
    public Area holes() {
        return holes;
    }

    /** The hexes whose terrain is still open to question. */
    public Area unknown() {
        return Area.of(source.grid().whole().stream()
                .filter(hex -> signs.getOrDefault(hex, UNKNOWN) == UNKNOWN)
                .toList());
    }

    public List<String> notes() {
        return Stream.of(
                        source.missingTilesets().stream()
                                .map(path -> "The tileset " + path
                                        + " is missing, so its tiles have no classes or properties."),
                        source.notes().stream(),
                        table.unusedBy(source.tiles().values()).stream()
                                .map(key -> "The table's \"" + key + "\" fits no tile of this map."))
                .flatMap(notes -> notes)
                .toList();
    }

    /** A scenario with this ground. Its labels stay as they were, if they can number a map of this size. */
    public ScenarioDraft into(ScenarioDraft scenario) {
        return into(scenario, UNKNOWN);
    }

    private ScenarioDraft into(ScenarioDraft scenario, char unknown) {
        HexNumbering shape = source.grid().numbering();
        boolean flat = heights.values().stream().allMatch(height -> height == 0);
        return (canNumber(scenario) ? scenario : scenario.without(NUMBERING))
                .with(NUMBERING.then("tops"), Names.of(shape.tops()))
                .with(NUMBERING.then("stagger"), Names.of(shape.stagger()))
                .with(
                        YamlPath.of("map", "terrain"),
                        source.grid()
                                .block(hex -> signs.getOrDefault(hex, UNKNOWN))
                                .replace(UNKNOWN, unknown))
                .with(
                        YamlPath.of("map", "height"),
                        flat ? "" : source.grid().block(hex -> heights.getOrDefault(hex, 0)));
    }

    /** Whether a scenario's labels suit a map of this size. */
    public boolean canNumber(ScenarioDraft scenario) {
        Grid grid = source.grid();
        return scenario.at(NUMBERING).stream()
                .allMatch(entry -> ScenarioFault.ifSound(() -> NumberingReader.read(entry, grid.columns(), grid.rows()))
                        .isPresent());
    }

    /** The bare ground under a scenario's labels, with what is unknown left open. */
    public HexMap preview(ScenarioDraft scenario) {
        ScenarioEntry map = into(scenario, table.kinds().open().sign()).root().get("map");
        return MapReader.read(
                ScenarioEntry.ofKeys(
                        "map",
                        Stream.of("numbering", "terrain", "height")
                                .flatMap(key -> map.find(key).stream())
                                .toList()),
                table.kinds());
    }

    /** Only the {@code map} key of a scenario. */
    public ScenarioDraft alone() {
        return into(ScenarioDraft.of("map:\n"));
    }

    /** For a message: {@code 12 hexes: 0101 0102 0103 …}. */
    public static String where(Area area, Grid grid) {
        return area.size()
                + (area.size() == 1 ? " hex: " : " hexes: ")
                + area.stream()
                        .sorted(comparingInt(grid::column).thenComparingInt(grid::row))
                        .limit(4)
                        .map(grid::label)
                        .collect(joining(" "))
                + (area.size() > 4 ? " …" : "");
    }
}
