package fieldpost.web.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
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
}
