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
record LibraryController(ScenarioLibraryService library, BundledScenarios shelf, EditorFrame frame, ScanService scans) {
    private static final String BLANK = TextFile.bundled("blank-scenario.yaml").orElseThrow();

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
            return open(scans.add(visitor, ScenarioPackage.open(file == null ? new byte[0] : file.getBytes())));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(list(visitor), refusal);
        }
    }

    @PostMapping("/{scenario}/copy")
    ModelAndView copy(@AuthenticationPrincipal Visitor visitor, ScenarioAccess scenarioAccess) {
        StoredScenario work = library.read(scenarioAccess);
        return open(scans.add(
                visitor,
                scans.scenarioPackage(
                        scenarioAccess, work.manuscript().with(YamlPath.of("title"), "Copy of " + work.title()))));
    }

    @PostMapping("/{scenario}/delete")
    String delete(ScenarioAccess scenarioAccess) {
        library.delete(scenarioAccess);
        return "redirect:/scenarios";
    }

    @PostMapping("/{scenario}/undo")
    String undo(ScenarioAccess scenarioAccess, @RequestParam(defaultValue = "") String tab) {
        library.undo(scenarioAccess);
        return back(scenarioAccess, tab);
    }

    @PostMapping("/{scenario}/redo")
    String redo(ScenarioAccess scenarioAccess, @RequestParam(defaultValue = "") String tab) {
        library.redo(scenarioAccess);
        return back(scenarioAccess, tab);
    }

    @GetMapping("/{scenario}/file")
    ModelAndView file(ScenarioAccess scenarioAccess) {
        return frame.page("file", scenarioAccess);
    }

    @PostMapping("/{scenario}/file")
    ModelAndView rewrite(ScenarioAccess scenarioAccess, @RequestParam int stamp, @RequestParam String text) {
        try {
            library.revise(
                    scenarioAccess,
                    OptionalInt.of(stamp),
                    "edit the file",
                    old -> ScenarioDraft.of(text.replace("\r\n", "\n")));
            return new ModelAndView(back(scenarioAccess, "file"));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(file(scenarioAccess), refusal).addObject("typed", text);
        }
    }

    @GetMapping("/{scenario}/download")
    ResponseEntity<byte[]> download(ScenarioAccess scenarioAccess) {
        StoredScenario work = library.read(scenarioAccess);
        ScenarioPackage scenarioPackage = scans.scenarioPackage(scenarioAccess, work.manuscript());
        return scenarioPackage.scan().isPresent()
                ? Download.of(work.title(), "zip", "application/zip", scenarioPackage.zip())
                : Download.of(
                        work.title(),
                        "yaml",
                        "application/yaml",
                        scenarioPackage.text().getBytes(StandardCharsets.UTF_8));
    }

    @PostMapping("/{scenario}/play")
    ModelAndView play(@AuthenticationPrincipal Visitor visitor, ScenarioAccess scenarioAccess) {
        try {
            return new ModelAndView(
                    "redirect:" + scans.play(visitor, scenarioAccess).path() + "/house-rules");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(file(scenarioAccess), refusal);
        }
    }

    private static ModelAndView open(ScenarioAccess scenarioAccess) {
        return new ModelAndView(back(scenarioAccess, "map"));
    }

    private static String back(ScenarioAccess scenarioAccess, String tab) {
        return "redirect:" + scenarioAccess.path() + "/" + (tab.matches("[a-z-]+") ? tab : "file");
    }
}
