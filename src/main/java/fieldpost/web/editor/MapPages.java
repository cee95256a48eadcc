package fieldpost.web.editor;

import fieldpost.cartography.Draught;
import fieldpost.cartography.FieldWorks;
import fieldpost.cartography.Gazetteer;
import fieldpost.cartography.Redrawn;
import fieldpost.cartography.Regridding;
import fieldpost.cartography.RoadWorks;
import fieldpost.engine.RuleSystem;
import fieldpost.engine.RuleSystems;
import fieldpost.library.Authorship;
import fieldpost.map.Area;
import fieldpost.map.Grid;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.map.Terrain;
import fieldpost.orders.Names;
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
final class MapPages {
    private final MapTab tab;
    private final RuleSystems systems;

    MapPages(MapTab tab, RuleSystems systems) {
        this.tab = tab;
        this.systems = systems;
    }

    @GetMapping
    ModelAndView map(Authorship authorship) {
        return tab.page(authorship);
    }

    @PostMapping("/terrain")
    ModelAndView terrain(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                "paint %.20s".formatted(form.get("terrain")),
                draught -> Redrawn.of(draught.painted(
                        brushed(draught, form, HexMap::terrain),
                        MapTab.field(form, "terrain").choice(Terrain.class))));
    }

    @PostMapping("/height")
    ModelAndView height(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                "paint heights",
                draught -> Redrawn.of(draught.raised(
                        brushed(draught, form, HexMap::height),
                        MapTab.field(form, "height").number(-999, 999))));
    }

    @PostMapping("/road")
    ModelAndView road(Authorship authorship, @RequestParam Map<String, String> form) {
        return line(authorship, form, "path".equals(form.get("kind")) ? RoadWorks.Kind.PATH : RoadWorks.Kind.ROAD);
    }

    private ModelAndView line(Authorship authorship, Map<String, String> form, RoadWorks.Kind kind) {
        return tab.edit(authorship, form, (erases(form) ? "erase a " : "draw a ") + Names.of(kind), draught -> {
            List<Hex> corners = draught.hexes(hexes(form));
            var works = new RoadWorks(draught, kind);
            return Redrawn.of(erases(form) ? works.minus(corners) : works.plus(corners));
        });
    }

    @PostMapping("/works")
    ModelAndView works(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                (erases(form) ? "erase %.20s" : "draw %.20s").formatted(form.get("kind")),
                draught -> {
                    FieldWorks.Kind kind = MapTab.field(form, "kind").choice(FieldWorks.Kind.class);
                    Area area = draught.area(hexes(form));
                    var works = new FieldWorks(draught);
                    return Redrawn.of(erases(form) ? works.minus(kind, area) : works.plus(kind, area));
                });
    }

    @PostMapping("/river")
    ModelAndView river(Authorship authorship, @RequestParam Map<String, String> form) {
        if ("stream".equals(form.get("kind"))) {
            return line(authorship, form, RoadWorks.Kind.RIVER);
        }
        return tab.edit(authorship, form, erases(form) ? "erase a river" : "draw a river", draught -> {
            List<Hex> corners = draught.hexes(hexes(form));
            return Redrawn.of(erases(form) ? draught.withoutRiver(corners) : draught.withRiver(corners));
        });
    }

    @PostMapping("/place")
    ModelAndView place(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(authorship, form, "mark a place", draught -> {
            String name = form.getOrDefault("name", "");
            Area area = draught.area(hexes(form));
            return erases(form)
                    ? gazetteer(draught).minus(name, area)
                    : gazetteer(draught).plus(name, area);
        });
    }

    @PostMapping("/place/rename")
    ModelAndView rename(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                "rename a place",
                draught -> gazetteer(draught).renamed(form.getOrDefault("place", ""), form.getOrDefault("to", "")));
    }

    @PostMapping("/place/remove")
    ModelAndView remove(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                "remove a place",
                draught -> gazetteer(draught).without(form.getOrDefault("place", "")));
    }

    @PostMapping("/size")
    ModelAndView size(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                "resize the map",
                draught -> Regridding.resized(
                        draught,
                        systemOf(draught),
                        MapTab.field(form, "columns").number(1, Grid.LONGEST_SIDE),
                        MapTab.field(form, "rows").number(1, Grid.LONGEST_SIDE)));
    }

    @PostMapping("/numbering")
    ModelAndView numbering(Authorship authorship, @RequestParam Map<String, String> form) {
        return tab.edit(
                authorship,
                form,
                "renumber the map",
                draught -> Regridding.renumbered(draught, systemOf(draught), form));
    }

    private static Area brushed(Draught draught, Map<String, String> form, BiFunction<HexMap, Hex, Object> aspect) {
        Area area = draught.area(hexes(form));
        return "fill".equals(form.get("brush")) ? draught.flooded(area, aspect) : area;
    }

    private static String hexes(Map<String, String> form) {
        return form.getOrDefault("hexes", "");
    }

    private static boolean erases(Map<String, String> form) {
        return "erase".equals(form.get("way"));
    }

    private Gazetteer gazetteer(Draught draught) {
        return new Gazetteer(draught, systemOf(draught));
    }

    private RuleSystem<?> systemOf(Draught draught) {
        return systems.of(draught.file().root());
    }
}
