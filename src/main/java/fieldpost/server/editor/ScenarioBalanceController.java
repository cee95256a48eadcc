package fieldpost.server.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.saves.FrozenScenario;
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
    ModelAndView page(ScenarioAccess scenarioAccess) {
        StoredScenario work = library.read(scenarioAccess);
        BalancePanel.Subject subject = FirstFault.of(work.manuscript(), systems).isPresent()
                ? null
                : new BalancePanel.Subject(
                        frozen(work), systems.of(work.manuscript().root()).catalogue());
        return panel.fill(
                frame.page("balance", scenarioAccess, work), path(scenarioAccess), scenarioAccess.scope(), subject);
    }

    @PostMapping
    ModelAndView begin(
            ScenarioAccess scenarioAccess,
            @RequestParam(defaultValue = "") String games,
            @RequestParam(defaultValue = "") String rule) {
        return panel.begin(
                path(scenarioAccess),
                scenarioAccess.scope(),
                () -> frozen(library.read(scenarioAccess)),
                games,
                rule,
                () -> page(scenarioAccess));
    }

    @GetMapping("/progress")
    ModelAndView progress(ScenarioAccess scenarioAccess, HttpServletResponse response) {
        return panel.progress(path(scenarioAccess), scenarioAccess.scope(), response);
    }

    @PostMapping("/cancel")
    String cancel(ScenarioAccess scenarioAccess) {
        return panel.cancel(path(scenarioAccess), scenarioAccess.scope());
    }

    private FrozenScenario frozen(StoredScenario work) {
        try {
            return FrozenScenario.of(work.manuscript().text(), systems);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty("The scenario cannot be played yet. " + fault.getMessage());
        }
    }

    private static String path(ScenarioAccess scenarioAccess) {
        return scenarioAccess.path() + "/balance";
    }
}
