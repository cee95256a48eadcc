package fieldpost.server.editor.imports;

import fieldpost.files.Zip;
import fieldpost.files.ground.source.Extent;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.web.RefusalAdvice;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** The Real ground tab. The scenario does not change until a sheet is used. */
@Controller
@RequestMapping("/scenarios/{scenario}/real-ground")
record RealGroundController(RealGroundService ground, EditorFrame frame) {
    @GetMapping
    ModelAndView preview(ScenarioAccess access, @RequestParam Map<String, String> fields) {
        ModelAndView page = page(access, fields);
        try {
            if (page.getModel().get("form") instanceof SheetForm form) {
                RealGroundService.Preview preview = ground.preview(access, form.request());
                page.addObject("picture", preview.picture())
                        .addObject("notes", preview.notes())
                        .addObject(
                                "ground",
                                "data:image/svg+xml;base64,"
                                        + Base64.getEncoder()
                                                .encodeToString(preview.ground().getBytes(StandardCharsets.UTF_8)));
            }
            return page;
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page, refusal);
        }
    }

    @PostMapping("/files")
    ModelAndView upload(
            ScenarioAccess access,
            @RequestParam(required = false) @Nullable List<MultipartFile> data,
            @RequestParam(required = false) @Nullable List<MultipartFile> tiles) {
        try {
            ground.upload(access, chosen(data).stream().findFirst(), chosen(tiles));
            return new ModelAndView("redirect:" + access.path() + "/real-ground");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(access, Map.of()), refusal);
        }
    }

    @PostMapping
    ModelAndView use(ScenarioAccess access, @RequestParam Map<String, String> fields) {
        try {
            ground.use(access, SheetForm.of(fields, Extent.of(0, 0)).request());
            return new ModelAndView("redirect:" + access.path() + "/map");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(access, fields), refusal);
        }
    }

    /** A browser sends a nameless part for a field that was left empty. */
    private static List<GroundFile> chosen(@Nullable List<MultipartFile> files) {
        return Optional.ofNullable(files).orElse(List.of()).stream()
                .map(file -> new GroundFile(
                        "%.200s"
                                .formatted(Zip.fileName(Optional.ofNullable(file.getOriginalFilename())
                                                .orElse(""))
                                        .replace("\0", "")),
                        file.getSize(),
                        file::getInputStream))
                .filter(file -> !file.name().isEmpty())
                .toList();
    }

    private ModelAndView page(ScenarioAccess access, Map<String, String> fields) {
        ModelAndView page = frame.page("real-ground", access);
        ground.find(access).ifPresent(upload -> {
            SheetForm form = SheetForm.of(fields, upload.survey().extent());
            var locator = new LocatorMap(upload.survey());
            page.addObject("names", upload.names())
                    .addObject("form", form)
                    .addObject("locator", locator)
                    .addObject(
                            "frame",
                            form.sheet()
                                    .map(sheet -> locator.frameOf(sheet.extent(0.5)))
                                    .orElse(null));
        });
        return page;
    }
}
