package fieldpost.web.editor;

import fieldpost.account.Visitor;
import fieldpost.backdrop.Parcel;
import fieldpost.backdrop.Scans;
import fieldpost.format.Manuscript;
import fieldpost.format.TextFile;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.BundledScenarios;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.web.Download;
import fieldpost.web.Refusals;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** A referee's scenarios: making one, taking it in and out as a file, and playing it. */
@Controller
@RequestMapping("/scenarios")
final class LibraryPages {
    private static final String BLANK = TextFile.bundled("blank-scenario.yaml").orElseThrow();

    private final Library library;
    private final BundledScenarios shelf;
    private final EditorFrame frame;
    private final Scans scans;

    LibraryPages(Library library, BundledScenarios shelf, EditorFrame frame, Scans scans) {
        this.library = library;
        this.shelf = shelf;
        this.frame = frame;
        this.scans = scans;
    }

    @GetMapping
    ModelAndView list(@AuthenticationPrincipal Visitor visitor) {
        return new ModelAndView("editor/library")
                .addObject("volumes", library.of(visitor))
                .addObject("shelf", shelf.all());
    }

    /** Blank, unless a bundled scenario is named. */
    @PostMapping
    ModelAndView begin(@AuthenticationPrincipal Visitor visitor, @RequestParam(defaultValue = "") String from) {
        return open(
                library.add(visitor, from.isEmpty() ? BLANK : shelf.named(from).text()));
    }

    @PostMapping("/upload")
    ModelAndView upload(
            @AuthenticationPrincipal Visitor visitor, @RequestParam(required = false) @Nullable MultipartFile file)
            throws IOException {
        try {
            return open(scans.add(visitor, Parcel.open(file == null ? new byte[0] : file.getBytes())));
        } catch (Refusal refusal) {
            return Refusals.shownOn(list(visitor), refusal);
        }
    }

    @PostMapping("/{scenario}/copy")
    ModelAndView copy(@AuthenticationPrincipal Visitor visitor, Authorship authorship) {
        StoredScenario work = library.read(authorship);
        return open(scans.add(
                visitor,
                scans.parcel(authorship, work.manuscript().with(Trail.of("title"), "Copy of " + work.title()))));
    }

    @PostMapping("/{scenario}/delete")
    String delete(Authorship authorship) {
        library.delete(authorship);
        return "redirect:/scenarios";
    }

    @PostMapping("/{scenario}/undo")
    String undo(Authorship authorship, @RequestParam(defaultValue = "") String tab) {
        library.undo(authorship);
        return back(authorship, tab);
    }

    @PostMapping("/{scenario}/redo")
    String redo(Authorship authorship, @RequestParam(defaultValue = "") String tab) {
        library.redo(authorship);
        return back(authorship, tab);
    }

    @GetMapping("/{scenario}/file")
    ModelAndView file(Authorship authorship) {
        return frame.page("file", authorship);
    }

    @PostMapping("/{scenario}/file")
    ModelAndView rewrite(Authorship authorship, @RequestParam int stamp, @RequestParam String text) {
        try {
            library.revise(
                    authorship,
                    OptionalInt.of(stamp),
                    "edit the file",
                    old -> Manuscript.of(text.replace("\r\n", "\n")));
            return new ModelAndView(back(authorship, "file"));
        } catch (Refusal refusal) {
            return Refusals.shownOn(file(authorship), refusal).addObject("typed", text);
        }
    }

    @GetMapping("/{scenario}/download")
    ResponseEntity<byte[]> download(Authorship authorship) {
        StoredScenario work = library.read(authorship);
        Parcel parcel = scans.parcel(authorship, work.manuscript());
        return parcel.scan().isPresent()
                ? Download.of(work.title(), "zip", "application/zip", parcel.zip())
                : Download.of(
                        work.title(), "yaml", "application/yaml", parcel.text().getBytes(StandardCharsets.UTF_8));
    }

    @PostMapping("/{scenario}/play")
    ModelAndView play(@AuthenticationPrincipal Visitor visitor, Authorship authorship) {
        try {
            return new ModelAndView(
                    "redirect:" + scans.play(visitor, authorship).path() + "/house-rules");
        } catch (Refusal refusal) {
            return Refusals.shownOn(file(authorship), refusal);
        }
    }

    private static ModelAndView open(Authorship authorship) {
        return new ModelAndView(back(authorship, "map"));
    }

    private static String back(Authorship authorship, String tab) {
        return "redirect:" + authorship.path() + "/" + (tab.matches("[a-z-]+") ? tab : "file");
    }
}
