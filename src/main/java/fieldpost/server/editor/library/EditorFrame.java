package fieldpost.server.editor.library;

import fieldpost.engine.RuleSystems;
import fieldpost.server.game.solo.SoloProperties;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** What every page of the editor has around it: its tabs, undo and redo, and whether the scenario can be played. */
@Component
public record EditorFrame(ScenarioLibraryService library, RuleSystems systems, SoloProperties solo) {

    /** The template {@code editor/TAB}, with {@code editor} (the path), {@code work} and {@code flaw}. */
    public ModelAndView page(String tab, ScenarioAccess access) {
        return page(tab, access, library.read(access));
    }

    public ModelAndView page(String tab, ScenarioAccess access, StoredScenario work) {
        return new ModelAndView("editor/" + tab)
                .addObject("editor", access.path())
                .addObject("work", work)
                .addObject("maySolo", solo.isOffered())
                .addObject("flaw", FirstFault.of(work.draft(), systems).orElse(null));
    }
}
