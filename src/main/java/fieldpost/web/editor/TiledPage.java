package fieldpost.web.editor;

import fieldpost.engine.MapReader;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.format.tiled.ImportedMap;
import fieldpost.format.tiled.TerrainTable;
import fieldpost.format.tiled.TiledBundle;
import fieldpost.format.tiled.TiledMap;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.map.HexMap;
import fieldpost.render.MapSheet;
import fieldpost.web.Refusals;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** The Tiled tab. Nothing is stored until the map is used: the uploaded files travel in the form. */
@Controller
@RequestMapping("/scenarios/{scenario}/tiled")
final class TiledPage {
    private static final int LONGEST_PACKED = 2_000_000;

    private final Library library;
    private final EditorFrame frame;

    TiledPage(Library library, EditorFrame frame) {
        this.library = library;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView blank(Authorship authorship) {
        return frame.page("tiled", authorship);
    }

    @PostMapping
    ModelAndView upload(Authorship authorship, @RequestParam(required = false) @Nullable List<MultipartFile> files)
            throws IOException {
        try {
            var bundle = new TiledBundle();
            for (MultipartFile file : files == null ? List.<MultipartFile>of() : files) {
                bundle.add(String.valueOf(file.getOriginalFilename()), file.getBytes());
            }
            TiledMap source = bundle.read();
            byte[] packed = bundle.packed();
            if (packed.length > LONGEST_PACKED) {
                throw new ScenarioFault(
                        "Even zipped, this map is longer than 2 MB. Remove what it does not need, or use the import-map command.");
            }
            return page(
                    authorship,
                    TileForm.of(source, Map.of()),
                    Base64.getUrlEncoder().encodeToString(packed));
        } catch (ScenarioFault fault) {
            return refused(blank(authorship), fault);
        }
    }

    /** Previews the table as it is filled in, and on {@code apply} makes the map the scenario's. */
    @PostMapping("/table")
    ModelAndView table(Authorship authorship, @RequestParam Map<String, String> fields) {
        String packed = fields.getOrDefault("packed", "");
        TileForm form;
        try {
            form = TileForm.of(new TiledBundle().add("", unpack(packed)).read(), fields);
        } catch (ScenarioFault fault) {
            return refused(blank(authorship), fault);
        }
        try {
            if (fields.containsKey("apply")) {
                form.requireComplete();
                library.revise(
                        authorship,
                        OptionalInt.empty(),
                        "import a Tiled map",
                        old -> form.imported().into(fields.containsKey("clear") ? cleared(old) : old));
                return new ModelAndView("redirect:" + authorship.path() + "/map");
            }
            return page(authorship, form, packed);
        } catch (Refusal refusal) {
            return Refusals.shownOn(page(authorship, form, packed), refusal);
        }
    }

    private static byte[] unpack(String packed) {
        try {
            return Base64.getUrlDecoder().decode(packed);
        } catch (IllegalArgumentException damaged) {
            throw new ScenarioFault("The map was damaged on its way. Upload it again.");
        }
    }

    private static Manuscript cleared(Manuscript scenario) {
        Manuscript cleared = scenario;
        for (String key : MapReader.LISTS) {
            cleared = cleared.without(Trail.of("map", key));
        }
        return cleared;
    }

    private ModelAndView page(Authorship authorship, TileForm form, String packed) {
        StoredScenario work = library.read(authorship);
        ImportedMap imported = form.imported();
        HexMap preview = imported.preview(work.manuscript()
                .at(Trail.of("map", "numbering"))
                .map(numbering -> Manuscript.of("map:\n").with(Trail.of("map", "numbering"), numbering))
                .orElseGet(imported::alone));
        byte[] picture = MapSheet.of(preview).groundQuerying(imported.unknown()).getBytes(StandardCharsets.UTF_8);
        return frame.page("tiled", authorship, work)
                .addObject("packed", packed)
                .addObject("grid", preview.grid())
                .addObject("rows", form.rows(preview.grid()))
                .addObject("words", TerrainTable.words())
                .addObject("notes", imported.notes())
                .addObject("unknown", imported.unknown().size())
                .addObject("renumbered", !imported.canNumber(work.manuscript()))
                .addObject(
                        "drawnOn",
                        MapReader.LISTS.stream()
                                .anyMatch(key -> work.manuscript()
                                        .at(Trail.of("map", key))
                                        .filter(list -> !list.children().isEmpty()
                                                || !list.value().isBlank())
                                        .isPresent()))
                .addObject("clear", form.fields().containsKey("clear"))
                .addObject(
                        "picture",
                        "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(picture));
    }

    private static ModelAndView refused(ModelAndView page, ScenarioFault fault) {
        return Refusals.shownOn(page, Refusal.faulty(String.valueOf(fault.getMessage())));
    }
}
