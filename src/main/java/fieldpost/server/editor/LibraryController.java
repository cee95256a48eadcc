package fieldpost.server.editor;

import fieldpost.files.TextFile;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.editor.backdrop.ScanService;
import fieldpost.server.editor.backdrop.ScenarioPackage;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.game.setup.BundledScenarios;
import fieldpost.server.web.Download;
import fieldpost.server.web.RefusalAdvice;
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
record LibraryController(
        ScenarioLibraryService library, BundledScenarios bundledScenarios, EditorFrame frame, ScanService scans) {
    private static final String BLANK = TextFile.bundled("blank-scenario.yaml").orElseThrow();

    @GetMapping
    ModelAndView list(@AuthenticationPrincipal Visitor visitor) {
        return new ModelAndView("editor/library")
                .addObject("listings", library.of(visitor))
                .addObject("shelf", bundledScenarios.all());
    }

    /** Blank, unless a bundled scenario is named. */
    @PostMapping
    ModelAndView begin(@AuthenticationPrincipal Visitor visitor, @RequestParam(defaultValue = "") String from) {
        return open(library.add(
                visitor, from.isEmpty() ? BLANK : bundledScenarios.named(from).text()));
    }

    @PostMapping("/upload")
    ModelAndView upload(
            @AuthenticationPrincipal Visitor visitor, @RequestParam(required = false) @Nullable MultipartFile file)
            throws IOException {
        try {
            return open(scans.add(visitor, ScenarioPackage.open(file == null ? new byte[0] : file.getBytes())));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(list(visitor), refusal);
        }
    }

    @PostMapping("/{scenario}/copy")
    ModelAndView copy(@AuthenticationPrincipal Visitor visitor, ScenarioAccess access) {
        StoredScenario work = library.read(access);
        return open(scans.add(
                visitor,
                scans.scenarioPackage(access, work.draft().with(YamlPath.of("title"), "Copy of " + work.title()))));
    }

    @PostMapping("/{scenario}/delete")
    String delete(ScenarioAccess access) {
        library.delete(access);
        return "redirect:/scenarios";
    }

    @PostMapping("/{scenario}/undo")
    String undo(ScenarioAccess access, @RequestParam(defaultValue = "") String tab) {
        library.undo(access);
        return back(access, tab);
    }

    @PostMapping("/{scenario}/redo")
    String redo(ScenarioAccess access, @RequestParam(defaultValue = "") String tab) {
        library.redo(access);
        return back(access, tab);
    }

    @GetMapping("/{scenario}/file")
    ModelAndView file(ScenarioAccess access) {
        return frame.page("file", access);
    }

    @PostMapping("/{scenario}/file")
    ModelAndView rewrite(ScenarioAccess access, @RequestParam int stamp, @RequestParam String text) {
        try {
            library.revise(
                    access,
                    OptionalInt.of(stamp),
                    "edit the file",
                    old -> ScenarioDraft.of(text.replace("\r\n", "\n")));
            return new ModelAndView(back(access, "file"));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(file(access), refusal).addObject("typed", text);
        }
    }

    @GetMapping("/{scenario}/download")
    ResponseEntity<byte[]> download(ScenarioAccess access) {
        StoredScenario work = library.read(access);
        ScenarioPackage scenarioPackage = scans.scenarioPackage(access, work.draft());
        return scenarioPackage.scan().isPresent()
                ? Download.of(work.title(), "zip", "application/zip", scenarioPackage.zip())
                : Download.of(
                        work.title(),
                        "yaml",
                        "application/yaml",
                        scenarioPackage.text().getBytes(StandardCharsets.UTF_8));
    }

    @PostMapping("/{scenario}/play")
    ModelAndView play(@AuthenticationPrincipal Visitor visitor, ScenarioAccess access) {
        try {
            return new ModelAndView("redirect:" + scans.play(visitor, access).path() + "/house-rules");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(file(access), refusal);
        }
    }

    private static ModelAndView open(ScenarioAccess access) {
        return new ModelAndView(back(access, "map"));
    }

    private static String back(ScenarioAccess access, String tab) {
        return "redirect:" + access.path() + "/" + (tab.matches("[a-z-]+") ? tab : "file");
    }
}
