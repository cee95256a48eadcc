package fieldpost.web.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.ScenarioFault;
import fieldpost.format.ScenarioFile;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.web.Refusals;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** What every page of the editor has around it: its tabs, undo and redo, and whether the scenario can be played. */
@Component
final class EditorFrame {
    private final Library library;
    private final RuleSystems systems;

    EditorFrame(Library library, RuleSystems systems) {
        this.library = library;
        this.systems = systems;
    }

    /** The template {@code editor/TAB}, with {@code editor} (the path), {@code work} and {@code flaw}. */
    ModelAndView page(String tab, Authorship authorship) {
        return page(tab, authorship, library.read(authorship));
    }

    ModelAndView page(String tab, Authorship authorship, StoredScenario work) {
        return new ModelAndView("editor/" + tab)
                .addObject("editor", authorship.path())
                .addObject("work", work)
                .addObject("flaw", Flaw.of(work.manuscript(), systems).orElse(null));
    }

    /** The first thing that keeps it from being played. */
    Optional<ScenarioFault> faultOf(StoredScenario work) {
        try {
            ScenarioFile.read(work.manuscript().root(), systems);
            return Optional.empty();
        } catch (ScenarioFault fault) {
            return Optional.of(fault);
        }
    }

    /** The page that a form came from, saying why it was refused. */
    static ModelAndView refused(ModelAndView page, Refusal refusal) {
        page.setStatus(Refusals.statusOf(refusal));
        return page.addObject("problem", refusal.reason());
    }
}
