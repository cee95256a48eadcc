package fieldpost.web.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.sheets.Preview;
import fieldpost.format.sheets.Spreadsheets;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.web.Download;
import fieldpost.web.Refusals;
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
final class SheetPages {
    private static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    private final Library library;
    private final EditorFrame frame;
    private final RuleSystems systems;

    SheetPages(Library library, EditorFrame frame, RuleSystems systems) {
        this.library = library;
        this.frame = frame;
        this.systems = systems;
    }

    @GetMapping
    ModelAndView show(Authorship authorship) {
        return page(authorship, library.read(authorship));
    }

    @PostMapping
    ModelAndView preview(
            Authorship authorship,
            @RequestParam(required = false) @Nullable MultipartFile file,
            @RequestParam(defaultValue = "") String pasted)
            throws IOException {
        if (file == null || (file.isEmpty() && !pasted.isBlank())) {
            return preview(authorship, "Pasted rows", pasted.getBytes(StandardCharsets.UTF_8))
                    .addObject("pasted", pasted);
        }
        try (InputStream content = file.getInputStream()) {
            String name = Objects.requireNonNullElse(file.getOriginalFilename(), "");
            return preview(
                    authorship,
                    name.isBlank() ? "The file" : "%.80s".formatted(name),
                    content.readNBytes(Spreadsheets.LONGEST + 1));
        }
    }

    @PostMapping("/apply")
    ModelAndView apply(
            Authorship authorship, @RequestParam int stamp, @RequestParam String name, @RequestParam String content) {
        byte[] file = decoded(content);
        try {
            Preview preview = sheets(library.read(authorship)).preview(name, file);
            if (!preview.faults().isEmpty()) {
                return preview(authorship, name, file);
            }
            StoredScenario work =
                    library.revise(authorship, OptionalInt.of(stamp), "import " + name, old -> preview.after());
            return page(authorship, work)
                    .addObject(
                            "news",
                            preview.changes().isEmpty()
                                    ? "Nothing has changed."
                                    : "Imported: " + preview.tally() + ". Undo takes it all back.");
        } catch (Refusal refusal) {
            return Refusals.shownOn(preview(authorship, name, file), refusal);
        }
    }

    /** The whole workbook, unless one sheet is asked for as CSV. */
    @GetMapping("/download")
    ResponseEntity<byte[]> download(
            Authorship authorship,
            @RequestParam(defaultValue = "") String csv,
            @RequestParam(defaultValue = "false") boolean template) {
        StoredScenario work = library.read(authorship);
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

    private ModelAndView preview(Authorship authorship, String name, byte[] file) {
        StoredScenario work = library.read(authorship);
        Preview preview = sheets(work).preview(name, file);
        ModelAndView page = page(authorship, work).addObject("preview", preview).addObject("name", name);
        if (!preview.faults().isEmpty()) {
            page.setStatus(HttpStatus.BAD_REQUEST);
            return page;
        }

        return page.addObject("content", Base64.getEncoder().encodeToString(file))
                .addObject(
                        "faultAfter",
                        Flaw.of(preview.after(), systems).map(Flaw::reason).orElse(null));
    }

    private ModelAndView page(Authorship authorship, StoredScenario work) {
        ModelAndView page = frame.page("sheets", authorship, work);
        try {
            return page.addObject("outlines", sheets(work).outlines());
        } catch (Refusal refusal) {
            return page.addObject("outlines", List.of()).addObject("problem", refusal.reason());
        }
    }

    private Spreadsheets sheets(StoredScenario work) {
        try {
            return new Spreadsheets(work.manuscript(), systems);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty("Mend the file first. " + fault.getMessage());
        }
    }

    private static byte[] decoded(String content) {
        try {
            return Base64.getDecoder().decode(content);
        } catch (IllegalArgumentException garbled) {
            throw Refusal.faulty("The file did not arrive whole. Send it again.");
        }
    }
}
