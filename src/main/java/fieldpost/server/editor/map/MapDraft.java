package fieldpost.server.editor.map;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A scenario whose map can be read, on the drawing board. Whatever cannot be done is a {@link ScenarioFault}. */
public record MapDraft(ScenarioDraft file, HexMap map) {
    static final YamlPath MAP = YamlPath.of("map");

    private static final int MOST_WORDS = 40_000;

    public static MapDraft of(ScenarioDraft file) {
        return new MapDraft(file, file.map());
    }

    public Grid grid() {
        return map.grid();
    }

    public Terrain terrain(String name) {
        GroundKinds kinds = file.kinds();
        return kinds.terrain(Names.key(name))
                .orElseThrow(() -> noKind(
                        name, Names.list(kinds.terrain(), Terrain::key, "or").toString()));
    }

    public HexsideKind hexsideKind(String name) {
        GroundKinds kinds = file.kinds();
        return kinds.hexside(Names.key(name))
                .orElseThrow(() -> noKind(
                        name,
                        Names.list(kinds.hexsides(), HexsideKind::key, "or").toString()));
    }

    private static ScenarioFault noKind(String name, String known) {
        return new ScenarioFault("This scenario has no “%.40s”. Choose %s.".formatted(name, known));
    }

    /** Typed hexes, in order. */
    public List<Hex> hexes(String typed) {
        return words(typed).map(this::hex).toList();
    }

    /** Typed hexes and rectangles. */
    public Area area(String typed) {
        return words(typed)
                .map(grid()::corners)
                .map(corners -> Area.rectangle(hex(corners.get(0)), hex(corners.get(corners.size() - 1))))
                .reduce(Area.NONE, Area::plus);
    }

    private Stream<String> words(String typed) {
        List<String> words = Pattern.compile("[\\s\\h,]+")
                .splitAsStream(typed.replaceAll("\\h?\\p{Pd}\\h?", "-"))
                .filter(word -> !word.isEmpty())
                .limit(MOST_WORDS + 1)
                .toList();
        if (words.isEmpty()) {
            throw new ScenarioFault(
                    "Type some hexes, such as " + grid().label(grid().at(1, 1)) + ", or draw on the map.");
        }
        if (words.size() > MOST_WORDS) {
            throw new ScenarioFault("One edit may name 40,000 hexes. Use rectangles.");
        }
        return words.stream();
    }

    public Hex hex(String label) {
        return grid().find(label.strip())
                .orElseThrow(() -> new ScenarioFault(
                        "“%.40s” is no hex of this map, which runs from %s.".formatted(label, grid().extent())));
    }

    /** Some hexes, and all that join them without a change in what the map says of them. */
    public Area flooded(Area from, BiFunction<HexMap, Hex, Object> aspect) {
        Set<Hex> reached = new HashSet<>(from.stream().toList());
        Deque<Hex> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            Hex hex = open.remove();
            for (Hex next : grid().within(hex, 1)) {
                if (aspect.apply(map, next).equals(aspect.apply(map, hex)) && reached.add(next)) {
                    open.add(next);
                }
            }
        }
        return Area.of(reached);
    }

    public ScenarioDraft painted(Area area, Terrain terrain) {
        return area.stream().allMatch(hex -> map.terrain(hex).equals(terrain))
                ? file
                : new FeatureEdits(this)
                        .tidied(withTerrain(file, grid(), hex -> area.contains(hex) ? terrain : map.terrain(hex)));
    }

    public ScenarioDraft raised(Area area, int height) {
        return area.stream().allMatch(hex -> map.height(hex) == height)
                ? file
                : withHeights(file, grid(), hex -> area.contains(hex) ? height : map.height(hex));
    }

    public ScenarioDraft withRiver(List<Hex> corners) {
        return painted(Area.of(grid().line(corners)), file.kinds().water());
    }

    /** Only water is touched, so a stroke may stray onto the banks. */
    public ScenarioDraft withoutRiver(List<Hex> corners) {
        return painted(
                Area.of(grid().line(corners)).where(hex -> map.terrain(hex).is(Terrain.Trait.WATER)),
                file.kinds().open());
    }

    static ScenarioDraft withTerrain(ScenarioDraft file, Grid grid, Function<Hex, Terrain> terrain) {
        return file.with(
                MAP.then("terrain"), grid.block(hex -> terrain.apply(hex).sign()));
    }

    static ScenarioDraft withHeights(ScenarioDraft file, Grid grid, Function<Hex, Integer> height) {
        boolean flat = grid.whole().stream().allMatch(hex -> height.apply(hex) == 0);
        return file.with(MAP.then("height"), flat ? "" : grid.block(height::apply));
    }

    static ScenarioEntry listOf(Stream<String> words) {
        return ScenarioEntry.ofList(
                "", words.map(word -> ScenarioEntry.ofText("", word)).toList());
    }
}
