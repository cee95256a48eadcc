package fieldpost.server.editor.map;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.Hexside;
import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.render.map.EditorOverlay;
import fieldpost.render.map.MapSheet;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the Map tab asks without changing anything. */
@RestController
@RequestMapping("/scenarios/{scenario}/map")
record MapPreviewController(ScenarioLibraryService library) {

    record Answer(String caption, String svg) {}

    /** What one hex sees, or whether two see each other. */
    @GetMapping("/sight")
    Answer sight(ScenarioAccess access, @RequestParam(defaultValue = "") String hexes) {
        return answer(access, draft -> {
            HexMap map = draft.map();
            List<Hex> ends = draft.hexes(hexes);
            Hex eye = ends.get(0);
            if (ends.size() > 2) {
                throw new ScenarioFault("Give one hex, or two.");
            } else if (ends.size() == 2) {
                return between(map, eye, ends.get(1));
            }
            Area seen = LineOfSight.over(map).from(eye);
            return new Answer(
                    "%s sees %d of the other %d hexes, by day and at any range."
                            .formatted(
                                    described(map, eye),
                                    seen.size() - 1,
                                    map.grid().whole().size() - 1),
                    MapSheet.of(map).shading(eye, seen));
        });
    }

    /** The top left corner of the map as it would be numbered. */
    @GetMapping("/example")
    Answer example(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return answer(access, draft -> {
            Grid grid = Regridding.example(draft.grid(), form);
            return new Answer("The map would run from " + grid.extent() + ".", EditorOverlay.corner(grid));
        });
    }

    @GetMapping("/tracing.svg")
    ResponseEntity<byte[]> overlay(ScenarioAccess access, @RequestParam(defaultValue = "") String tool) {
        try {
            var overlay =
                    new EditorOverlay(MapDraft.of(library.read(access).draft()).map());
            String svg = switch (tool) {
                case "height" -> overlay.heights();
                case "place" -> overlay.places();
                default -> overlay.terrain();
            };
            return ResponseEntity.ok()
                    .contentType(MediaType.valueOf("image/svg+xml"))
                    .body(svg.getBytes(UTF_8));
        } catch (ScenarioFault fault) {
            throw MapTab.refusalOf(fault);
        }
    }

    private Answer answer(ScenarioAccess access, Function<MapDraft, Answer> question) {
        try {
            return question.apply(MapDraft.of(library.read(access).draft()));
        } catch (ScenarioFault fault) {
            return new Answer(MapTab.refusalOf(fault).reason(), "");
        }
    }

    private static Answer between(HexMap map, Hex from, Hex to) {
        LineOfSight sight = LineOfSight.over(map);
        List<Hex> obstacles =
                sight.obstacles(from, to).stream().filter(map.grid()::contains).toList();
        String verdict = obstacles.isEmpty()
                ? "clear"
                : "blocked by " + Names.list(obstacles, hex -> described(map, hex), "and");
        Optional<Hexside> screen = sight.hexsideInTheWay(from, to);
        if (obstacles.isEmpty() && screen.isPresent()) {
            Hex one = screen.get().one();
            Hex other = screen.get().other();
            obstacles = List.of(one, other);
            verdict = "blocked by the %s between %s and %s"
                    .formatted(
                            Names.list(map.hexsides().between(one, other), HexsideKind::key, "and"),
                            map.label(one),
                            map.label(other));
        }
        return new Answer(
                "%s to %s, range %d: %s."
                        .formatted(described(map, from), described(map, to), from.distanceTo(to), verdict),
                new EditorOverlay(map).sight(from, to, obstacles));
    }

    private static String described(HexMap map, Hex hex) {
        return "%s (%s, height %d)".formatted(map.label(hex), map.terrain(hex).key(), map.height(hex));
    }
}
