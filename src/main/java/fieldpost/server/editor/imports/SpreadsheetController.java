package fieldpost.server.editor.imports;

import fieldpost.engine.RuleSystems;
import fieldpost.files.sheets.ImportPreview;
import fieldpost.files.sheets.Spreadsheets;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.FirstFault;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.web.Download;
import fieldpost.server.web.RefusalAdvice;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** The Spreadsheets tab. A file is kept in its preview's form until it is applied, and is then read again. */
@Controller
@RequestMapping("/scenarios/{scenario}/sheets")
record SpreadsheetController(ScenarioLibraryService library, EditorFrame frame, RuleSystems systems) {
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    @GetMapping
    ModelAndView show(ScenarioAccess access) {
        return page(access, library.read(access));
    }

    @PostMapping
    ModelAndView preview(
            ScenarioAccess access,
            @RequestParam(required = false) @Nullable MultipartFile file,
            @RequestParam(defaultValue = "") String pasted)
            throws IOException {
        if (file == null || (file.isEmpty() && !pasted.isBlank())) {
            return preview(access, "Pasted rows", pasted.getBytes(StandardCharsets.UTF_8))
                    .addObject("pasted", pasted);
        }
        try (InputStream content = file.getInputStream()) {
            String name = Objects.requireNonNullElse(file.getOriginalFilename(), "");
            return preview(
                    access,
                    name.isBlank() ? "The file" : "%.80s".formatted(name),
                    content.readNBytes(Spreadsheets.LONGEST + 1));
        }
    }

    @PostMapping("/apply")
    ModelAndView apply(
            ScenarioAccess access, @RequestParam int stamp, @RequestParam String name, @RequestParam String content) {
        byte[] file = decoded(content);
        try {
            ImportPreview preview = sheets(library.read(access)).preview(name, file);
            if (!preview.faults().isEmpty()) {
                return preview(access, name, file);
            }
            StoredScenario work =
                    library.revise(access, OptionalInt.of(stamp), "import " + name, old -> preview.after());
            return page(access, work)
                    .addObject(
                            "news",
                            preview.changes().isEmpty()
                                    ? "Nothing has changed."
                                    : "Imported: " + preview.tally() + ". Undo takes it all back.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(preview(access, name, file), refusal);
        }
    }

    /** The whole workbook, unless one sheet is asked for as CSV. */
    @GetMapping("/download")
    ResponseEntity<byte[]> download(
            ScenarioAccess access,
            @RequestParam(defaultValue = "") String csv,
            @RequestParam(defaultValue = "false") boolean template) {
        StoredScenario work = library.read(access);
        String title = (template ? "template" : work.title()) + " " + csv;
        return csv.isEmpty()
                ? Download.of(title, "xlsx", XLSX, sheets(work).xlsx(template))
                : Download.of(
                        title,
                        "csv",
                        "text/csv;charset=UTF-8",
                        sheets(work)
                                .csv(csv, template)
                                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "There is no such sheet.")));
    }

    private ModelAndView preview(ScenarioAccess access, String name, byte[] file) {
        StoredScenario work = library.read(access);
        ImportPreview preview = sheets(work).preview(name, file);
        ModelAndView page = page(access, work).addObject("preview", preview).addObject("name", name);
        if (!preview.faults().isEmpty()) {
            page.setStatus(HttpStatus.BAD_REQUEST);
            return page;
        }

        return page.addObject("content", Base64.getEncoder().encodeToString(file))
                .addObject(
                        "faultAfter",
                        FirstFault.of(preview.after(), systems)
                                .map(FirstFault::reason)
                                .orElse(null));
    }

    private ModelAndView page(ScenarioAccess access, StoredScenario work) {
        ModelAndView page = frame.page("sheets", access, work);
        try {
            return page.addObject("outlines", sheets(work).outlines());
        } catch (Refusal refusal) {
            return page.addObject("outlines", List.of()).addObject("problem", refusal.reason());
        }
    }

    private Spreadsheets sheets(StoredScenario work) {
        return Refusal.unlessSound("Mend the file first. ", () -> new Spreadsheets(work.draft(), systems));
    }

    private static byte[] decoded(String content) {
        try {
            return Base64.getDecoder().decode(content);
        } catch (IllegalArgumentException garbled) {
            throw Refusal.faulty("The file did not arrive whole. Send it again.");
        }
    }
}
