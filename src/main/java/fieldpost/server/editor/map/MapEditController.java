package fieldpost.server.editor.map;

import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.server.editor.library.ScenarioAccess;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The tools of the editor's Map tab. Each takes hexes as text, whether they were typed or drawn. */
@Controller
@RequestMapping("/scenarios/{scenario}/map")
record MapEditController(MapTab tab, RuleSystems systems) {

    @GetMapping
    ModelAndView map(ScenarioAccess access) {
        return tab.page(access);
    }

    @PostMapping("/terrain")
    ModelAndView terrain(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(
                access,
                form,
                "paint %.20s".formatted(form.get("terrain")),
                draft -> MapEditResult.of(draft.painted(
                        brushed(draft, form, HexMap::terrain), draft.terrain(form.getOrDefault("terrain", "")))));
    }

    @PostMapping("/height")
    ModelAndView height(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(
                access,
                form,
                "paint heights",
                draft -> MapEditResult.of(draft.raised(
                        brushed(draft, form, HexMap::height),
                        MapTab.field(form, "height").number(-999, 999))));
    }

    @PostMapping("/road")
    ModelAndView road(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return line(access, form, "path".equals(form.get("kind")) ? LineEdits.Kind.PATH : LineEdits.Kind.ROAD);
    }

    private ModelAndView line(ScenarioAccess access, Map<String, String> form, LineEdits.Kind kind) {
        return tab.edit(access, form, drawing(form, "a " + Names.of(kind)), draft -> {
            List<Hex> corners = draft.hexes(hexes(form));
            var works = new LineEdits(draft, kind);
            return MapEditResult.of(erases(form) ? works.minus(corners) : works.plus(corners));
        });
    }

    @PostMapping("/hexsides")
    ModelAndView hexsides(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(access, form, drawing(form, "hexsides"), draft -> {
            List<Hex> pairs = draft.hexes(hexes(form));
            var edits = new HexsideEdits(draft);
            return MapEditResult.of(
                    erases(form)
                            ? edits.minus(pairs)
                            : edits.plus(draft.hexsideKind(form.getOrDefault("side", "")), pairs));
        });
    }

    @PostMapping("/works")
    ModelAndView works(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(access, form, drawing(form, "%.20s".formatted(form.get("kind"))), draft -> {
            FeatureEdits.Kind kind = MapTab.field(form, "kind").choice(FeatureEdits.Kind.class);
            Area area = draft.area(hexes(form));
            var works = new FeatureEdits(draft);
            return MapEditResult.of(erases(form) ? works.minus(kind, area) : works.plus(kind, area));
        });
    }

    @PostMapping("/river")
    ModelAndView river(ScenarioAccess access, @RequestParam Map<String, String> form) {
        if ("stream".equals(form.get("kind"))) {
            return line(access, form, LineEdits.Kind.RIVER);
        }
        return tab.edit(access, form, drawing(form, "a river"), draft -> {
            List<Hex> corners = draft.hexes(hexes(form));
            return MapEditResult.of(erases(form) ? draft.withoutRiver(corners) : draft.withRiver(corners));
        });
    }

    @PostMapping("/place")
    ModelAndView place(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(access, form, "mark a place", draft -> {
            String name = form.getOrDefault("name", "");
            Area area = draft.area(hexes(form));
            return erases(form)
                    ? places(draft).minus(name, area)
                    : places(draft).plus(name, area);
        });
    }

    @PostMapping("/place/rename")
    ModelAndView rename(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(
                access,
                form,
                "rename a place",
                draft -> places(draft).renamed(form.getOrDefault("place", ""), form.getOrDefault("to", "")));
    }

    @PostMapping("/place/remove")
    ModelAndView remove(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(access, form, "remove a place", draft -> places(draft).without(form.getOrDefault("place", "")));
    }

    @PostMapping("/size")
    ModelAndView size(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(
                access,
                form,
                "resize the map",
                draft -> Regridding.resized(
                        draft,
                        systemOf(draft),
                        MapTab.field(form, "columns").number(1, Grid.LONGEST_SIDE),
                        MapTab.field(form, "rows").number(1, Grid.LONGEST_SIDE)));
    }

    @PostMapping("/numbering")
    ModelAndView numbering(ScenarioAccess access, @RequestParam Map<String, String> form) {
        return tab.edit(access, form, "renumber the map", draft -> Regridding.renumbered(draft, systemOf(draft), form));
    }

    private static Area brushed(MapDraft draft, Map<String, String> form, BiFunction<HexMap, Hex, Object> aspect) {
        Area area = draft.area(hexes(form));
        return "fill".equals(form.get("brush")) ? draft.flooded(area, aspect) : area;
    }

    private static String hexes(Map<String, String> form) {
        return form.getOrDefault("hexes", "");
    }

    /** How the history names a stroke. */
    private static String drawing(Map<String, String> form, String what) {
        return (erases(form) ? "erase " : "draw ") + what;
    }

    private static boolean erases(Map<String, String> form) {
        return "erase".equals(form.get("way"));
    }

    private PlaceEdits places(MapDraft draft) {
        return new PlaceEdits(draft, systemOf(draft));
    }

    private RuleSystem<?> systemOf(MapDraft draft) {
        return systems.of(draft.file().root());
    }
}
