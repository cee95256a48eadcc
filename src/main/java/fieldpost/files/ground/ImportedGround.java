package fieldpost.files.ground;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Place;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.ground.osm.Landscape;
import fieldpost.files.ground.osm.OsmFeature;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A scenario's {@code map}, made of OpenStreetMap data and SRTM tiles.
 *
 * @param notes what the author should know of it
 */
public record ImportedGround(ScenarioEntry map, List<String> notes) {
    public static final double USUAL_CONTOUR = 20;
    private static final String CREDIT = "© OpenStreetMap contributors";
    private static final int MOST_CONTOURS = 999;

    /**
     * What the author asks for.
     *
     * @param contour in metres
     * @param modern whether motorways, estates and reservoirs stay
     */
    public record Request(SheetPlacement sheet, double contour, boolean modern) {
        public Request {
            if (!(contour >= 1 && contour <= 1_000)) {
                throw new ScenarioFault("A contour must be from 1 to 1,000 metres.");
            }
        }
    }

    public static ImportedGround of(GroundFile data, List<GroundFile> tiles, Request request, GroundLimits limits) {
        SheetPlacement sheet = request.sheet();
        Grid grid = sheet.grid();
        String heights = heights(Elevation.read(tiles, sheet, limits), request);
        Landscape landscape = Landscape.read(data, sheet, limits);
        Map<Hex, Character> signs = TerrainTracing.of(landscape, sheet, request.modern(), limits);
        Predicate<Hex> isWater = hex -> signs.getOrDefault(hex, ' ') == TerrainTracing.WATER;
        var streams = new Watercourses(landscape, OsmFeature.STREAM, limits);
        var rivers = new Watercourses(landscape, OsmFeature.RIVER, limits);
        List<List<Hex>> roads = new RoadTracing(grid, isWater, streams, rivers, limits)
                .trace(landscape.lines(feature -> feature.isRoad() && (request.modern() || !feature.isModern())));
        List<Place> places = new PlaceNaming(sheet, hex -> signs.getOrDefault(hex, ' ') == TerrainTracing.VILLAGE)
                .of(landscape.landmarks());
        Predicate<HexLink> isAshore =
                side -> side.isOn(grid) && !(isWater.test(side.one()) && isWater.test(side.other()));
        List<ScenarioEntry> hexsides = Stream.of(
                        hexsides(
                                "stream",
                                streams.hexsides().stream()
                                        .filter(isAshore.and(
                                                side -> !rivers.hexsides().contains(side))),
                                grid),
                        hexsides("river", rivers.hexsides().stream().filter(isAshore), grid))
                .filter(kind -> !kind.children().isEmpty())
                .toList();
        List<String> notes = new ArrayList<>(landscape.notes());
        if (places.size() == PlaceNaming.MOST) {
            notes.add("A map may have 1,000 places, so any smaller ones are left out.");
        }
        return new ImportedGround(
                ScenarioEntry.ofKeys(
                        "map",
                        List.of(
                                ScenarioEntry.ofText("credit", CREDIT),
                                ScenarioEntry.ofText("terrain", grid.block(hex -> requireNonNull(signs.get(hex)))),
                                ScenarioEntry.ofText("height", heights),
                                ScenarioEntry.ofList(
                                        "roads",
                                        roads.stream()
                                                .map(road -> labels(road, grid))
                                                .toList()),
                                ScenarioEntry.ofKeys(
                                        "places",
                                        places.stream()
                                                .map(place -> written(place, grid))
                                                .toList()),
                                ScenarioEntry.ofKeys("hexsides", hexsides))),
                notes);
    }

    private static String heights(Map<Hex, Double> metres, Request request) {
        // A thousandth of a metre keeps level ground level through the rounding of its samples.
        double lowest = Collections.min(metres.values()) - 0.001;
        if ((Collections.max(metres.values()) - lowest) / request.contour() >= MOST_CONTOURS + 1) {
            throw new ScenarioFault("This ground rises by more than 999 contours. Take a greater contour.");
        }
        return request.sheet().grid().block(hex ->
                (int) ((requireNonNull(metres.get(hex)) - lowest) / request.contour()));
    }

    private static ScenarioEntry hexsides(String kind, Stream<HexLink> sides, Grid grid) {
        return ScenarioEntry.ofList(
                kind,
                sides.map(side -> labels(List.of(side.one(), side.other()), grid))
                        .toList());
    }

    private static ScenarioEntry written(Place place, Grid grid) {
        return words(place.name(), Stream.of(grid.label(place.area()).split(" ")));
    }

    private static ScenarioEntry labels(List<Hex> hexes, Grid grid) {
        return words("", hexes.stream().map(grid::label));
    }

    private static ScenarioEntry words(String name, Stream<String> words) {
        return ScenarioEntry.ofList(
                name, words.map(word -> ScenarioEntry.ofText("", word)).toList());
    }

    /** In place of the scenario's whole map. */
    public ScenarioDraft into(ScenarioDraft scenario) {
        return scenario.with(YamlPath.of("map"), map);
    }

    /** Only the {@code map} key of a scenario. */
    public ScenarioDraft alone() {
        return into(ScenarioDraft.of("map:\n"));
    }

    /** As a scenario reads it from its file. Throws if that could not hold it. */
    public HexMap playable() {
        try {
            return ScenarioDraft.of(alone().text()).map();
        } catch (ScenarioFault fault) {
            throw new ScenarioFault(
                    "The sheet is more than a scenario can hold, so take a smaller one: " + fault.reason());
        }
    }
}
