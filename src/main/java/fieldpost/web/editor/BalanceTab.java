package fieldpost.web.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.FrozenScenario;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.web.balance.BalancePanel;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/scenarios/{scenario}/balance")
final class BalanceTab {
    private final EditorFrame frame;
    private final Library library;
    private final RuleSystems systems;
    private final BalancePanel panel;

    BalanceTab(EditorFrame frame, Library library, RuleSystems systems, BalancePanel panel) {
        this.frame = frame;
        this.library = library;
        this.systems = systems;
        this.panel = panel;
    }

    @GetMapping
    ModelAndView page(Authorship authorship) {
        StoredScenario work = library.read(authorship);
        BalancePanel.Subject subject = Flaw.of(work.manuscript(), systems).isPresent()
                ? null
                : new BalancePanel.Subject(
                        frozen(work), systems.of(work.manuscript().root()).catalogue());
        return panel.fill(frame.page("balance", authorship, work), path(authorship), authorship.scope(), subject);
    }

    @PostMapping
    ModelAndView begin(
            Authorship authorship,
            @RequestParam(defaultValue = "") String games,
            @RequestParam(defaultValue = "") String rule) {
        return panel.begin(
                path(authorship),
                authorship.scope(),
                () -> frozen(library.read(authorship)),
                games,
                rule,
                () -> page(authorship));
    }

    @GetMapping("/progress")
    ModelAndView progress(Authorship authorship, HttpServletResponse response) {
        return panel.progress(path(authorship), authorship.scope(), response);
    }

    @PostMapping("/cancel")
    String cancel(Authorship authorship) {
        return panel.cancel(path(authorship), authorship.scope());
    }

    private FrozenScenario frozen(StoredScenario work) {
        try {
            return FrozenScenario.of(work.manuscript().text(), systems);
        } catch (ScenarioFault fault) {
            throw Refusal.faulty("The scenario cannot be played yet. " + fault.getMessage());
        }
    }

    private static String path(Authorship authorship) {
        return authorship.path() + "/balance";
    }
}
