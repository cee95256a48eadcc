package fieldpost.engine.scenario;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Hexside;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.Hexsides;
import fieldpost.engine.map.MapFeatures;
import fieldpost.engine.map.Place;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Line;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedNumbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a scenario's {@code map}. */
public final class MapReader {
    private static final Pattern SPACES = Pattern.compile("[\\s\\h;]+|,(?=\\s|$)");
    private static final Pattern COMMAS = Pattern.compile(",");
    private static final String LIST_SEPARATORS = "[\\s,;]+";

    /** The keys of all that is drawn over the terrain. */
    public static final List<String> LISTS =
            List.of("roads", "places", "rivers", "paths", "wire", "bridges", "fords", "hexsides", "credit");

    private static final int MOST_PLACES = 1_000;
    private static final int MOST_TRACED = 100_000;

    /** The hexes that roads run through, and the parts of places, so far. */
    private int traced;

    private MapReader() {}

    /** The size and numbering alone, whatever else may be wrong with the map. */
    public static Grid grid(ScenarioEntry map) {
        List<Line> rows = rows(map.get("terrain"));
        int columns = rows.isEmpty() ? 0 : signs(rows.get(0)).length();
        if (columns == 0 || Math.max(columns, rows.size()) > Grid.LONGEST_SIDE) {
            throw map.get("terrain")
                    .fault("the map has " + columns + " columns and " + rows.size() + " rows; each must be from 1 to "
                            + Grid.LONGEST_SIDE + ".");
        }
        return map.find("numbering")
                .map(numbering -> NumberingReader.read(numbering, columns, rows.size()))
                .orElse(new Grid(columns, rows.size()));
    }

    public static HexMap read(ScenarioEntry map, GroundKinds kinds) {
        map.allowing(Stream.concat(Stream.of("numbering", "terrain", "height", "backdrop"), LISTS.stream())
                .toList());
        Grid grid = grid(map);
        if (map.members("places").size() > MOST_PLACES) {
            throw map.get("places").fault("a map may have 1,000 places.");
        }
        var reader = new MapReader();
        var ground = new HexMap(
                grid,
                terrain(rows(map.get("terrain")), grid, kinds),
                map.find("height")
                        .map(height -> heights(height, grid))
                        .orElse(Collections.nCopies(grid.columns() * grid.rows(), 0)),
                reader.lines(map, "road", grid),
                map.members("places").stream()
                        .map(place -> reader.place(place, grid))
                        .toList(),
                new MapFeatures(
                        reader.lines(map, "river", grid),
                        reader.lines(map, "path", grid),
                        reader.hexes(map, "wire", grid),
                        reader.hexes(map, "bridges", grid),
                        reader.hexes(map, "fords", grid),
                        hexsides(map, grid, kinds),
                        map.label("credit", "")));
        checkCrossings(map, ground);
        return ground;
    }

    private static void checkCrossings(ScenarioEntry map, HexMap ground) {
        MapFeatures features = ground.features();
        for (Hex hex : features.bridges().plus(features.fords())) {
            String key = features.isFord(hex) ? "fords" : "bridges";
            if (!ground.isWet(hex)) {
                throw map.get(key).fault(ground.label(hex) + " is among the " + key + ", but has no river or water.");
            } else if (features.isFord(hex) && features.isBridge(hex)) {
                throw map.get(key).fault(ground.label(hex) + " is both a bridge and a ford; keep one.");
            }
        }
    }

    private static Hexsides hexsides(ScenarioEntry map, Grid grid, GroundKinds kinds) {
        Map<HexsideKind, List<Hexside>> sides = new HashMap<>();
        for (ScenarioEntry list : map.members("hexsides")) {
            HexsideKind kind = kinds.hexside(Names.key(list.name()))
                    .orElseThrow(() -> list.fault("\"" + list.name() + "\" is no kind of hexside. The kinds are "
                            + Names.list(kinds.hexsides(), HexsideKind::key, "and") + "."));
            sides.put(
                    kind, list.items().stream().map(pair -> hexside(pair, grid)).toList());
        }
        return new Hexsides(grid, sides);
    }

    private static Hexside hexside(ScenarioEntry pair, Grid grid) {
        List<ScenarioEntry> ends = pair.parts(LIST_SEPARATORS);
        if (ends.size() != 2) {
            throw pair.fault("each hexside of " + pair.name() + " is a pair of hexes in brackets of its own, such as ["
                    + grid.samplePair().replace(" ", ", ") + "].");
        }
        Hex one = ends.get(0).hex(grid);
        Hex other = ends.get(1).hex(grid);
        if (one.distanceTo(other) != 1) {
            throw pair.fault(grid.label(one) + " and " + grid.label(other) + " are not neighbours, so no " + pair.name()
                    + " can run between them.");
        }
        return new Hexside(one, other);
    }

    private List<List<Hex>> lines(ScenarioEntry map, String what, Grid grid) {
        return map.items(what + "s").stream()
                .map(line -> line(line, what, grid))
                .toList();
    }

    private Area hexes(ScenarioEntry map, String key, Grid grid) {
        return map.find(key).map(hexes -> area(hexes, grid)).orElse(Area.NONE);
    }

    private static List<Line> rows(ScenarioEntry block) {
        List<Line> lines = block.shape() == ScenarioEntry.Shape.LIST
                ? block.items().stream()
                        .map(row -> new Line(row.line(), row.text()))
                        .toList()
                : block.lines();
        return lines.stream().filter(line -> !line.text().isBlank()).toList();
    }

    private static String signs(Line row) {
        return SPACES.matcher(row.text()).replaceAll("").replace(",", "").replace("…", "...");
    }

    private static List<Terrain> terrain(List<Line> rows, Grid grid, GroundKinds kinds) {
        List<Terrain> terrain = new ArrayList<>();
        for (Line row : rows) {
            String signs = signs(row);
            requireLength(row, signs.length(), "terrain", grid);
            signs.chars()
                    .forEach(sign -> terrain.add(kinds.ofSign((char) sign)
                            .orElseThrow(() -> new ScenarioFault(
                                    row.number(),
                                    "\"" + (char) sign + "\" is no terrain sign. The signs are " + legend(kinds)
                                            + "."))));
        }
        return terrain;
    }

    private static String legend(GroundKinds kinds) {
        return kinds.terrain().stream()
                .map(terrain -> terrain.sign() + " " + terrain.key())
                .collect(joining(", "));
    }

    private static List<Integer> heights(ScenarioEntry block, Grid grid) {
        List<Line> rows = rows(block);
        if (rows.size() != grid.rows()) {
            throw block.fault("the height has " + rows.size() + " rows, but the terrain has " + grid.rows() + ".");
        }
        List<Integer> heights = new ArrayList<>();
        for (Line row : rows) {
            requireLength(row, (int) numbers(row).count(), "height", grid);
            for (String number : numbers(row).toList()) {
                heights.add(TypedNumbers.whole(number)
                        .filter(height -> Math.abs(height) < 1_000)
                        .orElseThrow(() -> new ScenarioFault(
                                row.number(), "a height is a whole number of contours, not \"" + number + "\".")));
            }
        }
        return heights;
    }

    private static Stream<String> numbers(Line row) {
        // Where nothing else parts the numbers, a comma is no decimal mark.
        String text = row.text().strip();
        return (text.matches("[-0-9.,]*") ? COMMAS : SPACES).splitAsStream(text).filter(number -> !number.isEmpty());
    }

    private static void requireLength(Line row, int length, String what, Grid grid) {
        if (length != grid.columns()) {
            throw new ScenarioFault(
                    row.number(),
                    "this row of " + what + " has " + length + " hexes, but the first row of terrain has "
                            + grid.columns() + ".");
        }
    }

    private List<Hex> line(ScenarioEntry line, String what, Grid grid) {
        List<Hex> corners =
                line.parts(LIST_SEPARATORS).stream().map(hex -> hex.hex(grid)).toList();
        if (corners.size() < 2) {
            throw line.fault("a " + what + " needs at least two hexes.");
        }
        for (int i = 1; i < corners.size(); i++) {
            trace(line, Math.max(1, corners.get(i - 1).distanceTo(corners.get(i))));
        }
        return grid.line(corners);
    }

    private void trace(ScenarioEntry entry, int hexes) {
        traced += hexes;
        if (traced > MOST_TRACED) {
            throw entry.fault("the roads and places of a map may name 100,000 hexes in all.");
        }
    }

    private Area area(ScenarioEntry place, Grid grid) {
        Area area = Area.NONE;
        for (ScenarioEntry part : place.parts(LIST_SEPARATORS)) {
            trace(part, 1);
            List<ScenarioEntry> corners = grid.corners(part.text().replace('–', '-')).stream()
                    .map(part::withText)
                    .toList();
            if (corners.stream()
                    .anyMatch(corner -> corner.text().isEmpty()
                            || grid.corners(corner.text()).size() > 1)) {
                throw part.fault("\"" + part.text() + "\" is neither a hex nor a rectangle of two.");
            }
            area = area.plus(Area.rectangle(
                    corners.get(0).hex(grid), corners.get(corners.size() - 1).hex(grid)));
        }
        return area;
    }

    private Place place(ScenarioEntry place, Grid grid) {
        Area area = area(place, grid);
        if (area.isEmpty()) {
            throw place.fault("the place " + place.name() + " needs at least one hex.");
        }
        if (grid.find(Names.key(place.name()))
                .filter(hex -> !Area.of(hex).equals(area))
                .isPresent()) {
            throw place.fault(
                    "orders could not tell the place " + place.name() + " from the hex of that name; rename it.");
        }
        return new Place(place.key().label(), area);
    }
}
