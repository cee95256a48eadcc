package fieldpost.server.editor.imports;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.tiled.ImportedMap;
import fieldpost.files.tiled.TiledBundle;
import fieldpost.files.tiled.TiledMap;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.web.RefusalAdvice;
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
record TiledController(ScenarioLibraryService library, EditorFrame frame) {
    private static final int LONGEST_PACKED = 2_000_000;

    @GetMapping
    ModelAndView blank(ScenarioAccess access) {
        return frame.page("tiled", access);
    }

    @PostMapping
    ModelAndView upload(ScenarioAccess access, @RequestParam(required = false) @Nullable List<MultipartFile> files)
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
                    access,
                    TileForm.of(source, Map.of(), library.read(access).draft().kinds()),
                    Base64.getUrlEncoder().encodeToString(packed));
        } catch (ScenarioFault fault) {
            return refused(blank(access), fault);
        }
    }

    /** Previews the table as it is filled in, and on {@code apply} makes the map the scenario's. */
    @PostMapping("/table")
    ModelAndView table(ScenarioAccess access, @RequestParam Map<String, String> fields) {
        String packed = fields.getOrDefault("packed", "");
        TileForm form;
        try {
            form = TileForm.of(
                    new TiledBundle().add("", unpack(packed)).read(),
                    fields,
                    library.read(access).draft().kinds());
        } catch (ScenarioFault fault) {
            return refused(blank(access), fault);
        }
        try {
            if (fields.containsKey("apply")) {
                form.requireComplete();
                library.revise(
                        access,
                        OptionalInt.empty(),
                        "import a Tiled map",
                        old -> form.imported().into(fields.containsKey("clear") ? cleared(old) : old));
                return new ModelAndView("redirect:" + access.path() + "/map");
            }
            return page(access, form, packed);
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(access, form, packed), refusal);
        }
    }

    private static byte[] unpack(String packed) {
        try {
            return Base64.getUrlDecoder().decode(packed);
        } catch (IllegalArgumentException damaged) {
            throw new ScenarioFault("The map was damaged on its way. Upload it again.");
        }
    }

    private static ScenarioDraft cleared(ScenarioDraft scenario) {
        ScenarioDraft cleared = scenario;
        for (String key : MapReader.LISTS) {
            cleared = cleared.without(YamlPath.of("map", key));
        }
        return cleared;
    }

    private ModelAndView page(ScenarioAccess access, TileForm form, String packed) {
        StoredScenario work = library.read(access);
        ImportedMap imported = form.imported();
        HexMap preview = imported.preview(work.draft()
                .at(YamlPath.of("map", "numbering"))
                .map(numbering -> ScenarioDraft.of("map:\n").with(YamlPath.of("map", "numbering"), numbering))
                .orElseGet(imported::alone));
        byte[] picture = MapSheet.of(preview).groundQuerying(imported.unknown()).getBytes(StandardCharsets.UTF_8);
        return frame.page("tiled", access, work)
                .addObject("packed", packed)
                .addObject("grid", preview.grid())
                .addObject("rows", form.rows(preview.grid()))
                .addObject("words", form.table().words())
                .addObject("notes", imported.notes())
                .addObject("unknown", imported.unknown().size())
                .addObject("renumbered", !imported.canNumber(work.draft()))
                .addObject(
                        "drawnOn",
                        MapReader.LISTS.stream()
                                .anyMatch(key -> work.draft()
                                        .at(YamlPath.of("map", key))
                                        .filter(list -> !list.children().isEmpty()
                                                || !list.value().isBlank())
                                        .isPresent()))
                .addObject("clear", form.fields().containsKey("clear"))
                .addObject(
                        "picture",
                        "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(picture));
    }

    private static ModelAndView refused(ModelAndView page, ScenarioFault fault) {
        return RefusalAdvice.shownOn(page, Refusal.faulty(String.valueOf(fault.getMessage())));
    }
}
