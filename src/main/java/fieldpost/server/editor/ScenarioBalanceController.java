package fieldpost.server.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.FirstFault;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.game.balance.BalancePanel;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/scenarios/{scenario}/balance")
record ScenarioBalanceController(
        EditorFrame frame, ScenarioLibraryService library, RuleSystems systems, BalancePanel panel) {

    @GetMapping
    ModelAndView page(ScenarioAccess access) {
        StoredScenario work = library.read(access);
        BalancePanel.Subject subject = FirstFault.of(work.draft(), systems).isPresent()
                ? null
                : new BalancePanel.Subject(
                        frozen(work),
                        ScenarioFile.read(work.draft().root(), systems).catalogue());
        return panel.fill(frame.page("balance", access, work), path(access), access.scope(), subject);
    }

    @PostMapping
    ModelAndView begin(
            ScenarioAccess access,
            @RequestParam(defaultValue = "") String games,
            @RequestParam(defaultValue = "") String rule) {
        return panel.begin(
                path(access), access.scope(), () -> frozen(library.read(access)), games, rule, () -> page(access));
    }

    @GetMapping("/progress")
    ModelAndView progress(ScenarioAccess access, HttpServletResponse response) {
        return panel.progress(path(access), access.scope(), response);
    }

    @PostMapping("/cancel")
    String cancel(ScenarioAccess access) {
        return panel.cancel(path(access), access.scope());
    }

    private FrozenScenario frozen(StoredScenario work) {
        return Refusal.unlessSound(
                "The scenario cannot be played yet. ",
                () -> FrozenScenario.of(work.draft().text(), systems));
    }

    private static String path(ScenarioAccess access) {
        return access.path() + "/balance";
    }
}
