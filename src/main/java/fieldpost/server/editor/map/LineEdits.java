package fieldpost.server.editor.map;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws and erases roads, or lines that are written like them. One that an edit does not touch stays as it was. */
public record LineEdits(MapDraft draft, Kind kind) {
    public enum Kind {
        ROAD,
        PATH,
        RIVER
    }

    private YamlPath list() {
        return MapDraft.MAP.then(Names.of(kind) + "s");
    }

    private List<List<Hex>> lines() {
        return switch (kind) {
            case ROAD -> draft.map().roads();
            case PATH -> draft.map().features().paths();
            case RIVER -> draft.map().features().rivers();
        };
    }

    private static Stream<Area> stretches(List<Hex> line) {
        return IntStream.range(1, line.size()).mapToObj(i -> Area.of(line.get(i - 1), line.get(i)));
    }

    /** A road that begins where another ends goes on from it, so that the two are drawn as one curve. */
    public ScenarioDraft plus(List<Hex> corners) {
        Grid grid = draft.grid();
        List<Hex> line = grid.line(corners);
        if (line.size() < 2) {
            throw new ScenarioFault("A " + Names.of(kind) + " needs at least two hexes.");
        }
        if (lines().stream()
                .flatMap(LineEdits::stretches)
                .collect(Collectors.toSet())
                .containsAll(stretches(line).toList())) {
            return draft.file();
        }
        List<List<Hex>> roads = lines();
        for (int i = 0; i < roads.size(); i++) {
            List<Hex> road = roads.get(i);
            if (road.get(road.size() - 1).equals(line.get(0))) {
                return draft.file()
                        .with(
                                list().then(i),
                                written(
                                        Stream.concat(
                                                        road.stream(),
                                                        line.stream().skip(1))
                                                .toList(),
                                        grid));
            }
        }
        return draft.file().plus(list(), written(line, grid));
    }

    /** Erases the stretches along a line and spares roads that cross it; or, given one hex, all that meet there. */
    public ScenarioDraft minus(List<Hex> corners) {
        List<Hex> line = draft.grid().line(corners);
        Set<Area> stretches = stretches(line).collect(Collectors.toSet());
        BiPredicate<Hex, Hex> cut = (from, to) ->
                line.size() == 1 ? line.contains(from) || line.contains(to) : stretches.contains(Area.of(from, to));
        List<ScenarioEntry> kept = new ArrayList<>();
        List<ScenarioEntry> entries = draft.file().under(list());
        for (int i = 0; i < entries.size(); i++) {
            List<Hex> road = lines().get(i);
            List<List<Hex>> pieces = pieces(road, cut);
            kept.addAll(
                    pieces.equals(List.of(road))
                            ? List.of(entries.get(i))
                            : pieces.stream()
                                    .map(piece -> written(piece, draft.grid()))
                                    .toList());
        }
        if (kept.equals(entries)) {
            throw new ScenarioFault("No %1$s runs that way. Follow the %1$s, or give one hex to clear it of %1$ss."
                    .formatted(Names.of(kind)));
        }
        return new FeatureEdits(draft).tidied(with(draft.file(), kept));
    }

    /** Through the same hexes of another grid, as far as that has them. */
    ScenarioDraft carried(ScenarioDraft file, Grid grid, UnaryOperator<Hex> move) {
        return with(
                file,
                lines().stream()
                        .flatMap(road -> pieces(
                                road.stream().map(move).toList(),
                                (from, to) -> !grid.contains(from) || !grid.contains(to))
                                .stream())
                        .map(piece -> written(grid.line(piece), grid))
                        .toList());
    }

    private ScenarioDraft with(ScenarioDraft file, List<ScenarioEntry> roads) {
        return roads.isEmpty() ? file.without(list()) : file.with(list(), ScenarioEntry.ofList("", roads));
    }

    private static List<List<Hex>> pieces(List<Hex> road, BiPredicate<Hex, Hex> cut) {
        List<List<Hex>> pieces = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= road.size(); i++) {
            if (i == road.size() || cut.test(road.get(i - 1), road.get(i))) {
                if (i - start > 1) {
                    pieces.add(road.subList(start, i));
                }
                start = i;
            }
        }
        return pieces;
    }

    /** By its bends alone: a hex is left out if the straight line goes through it anyway. */
    private static ScenarioEntry written(List<Hex> road, Grid grid) {
        List<Hex> bends = new ArrayList<>(List.of(road.get(0)));
        int start = 0;
        for (int i = 2; i < road.size(); i++) {
            if (!grid.line(List.of(road.get(start), road.get(i))).equals(road.subList(start, i + 1))) {
                start = i - 1;
                bends.add(road.get(start));
            }
        }
        bends.add(road.get(road.size() - 1));
        return MapDraft.listOf(bends.stream().map(grid::label));
    }
}
