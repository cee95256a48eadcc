package fieldpost.server.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.game.setup.RuleBuilder;
import fieldpost.server.game.setup.RuleForm;
import fieldpost.server.web.RefusalAdvice;
import java.util.OptionalInt;
import java.util.function.Function;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The Own rules tab. */
@Controller
@RequestMapping("/scenarios/{scenario}/own-rules")
record ScenarioRuleBuilderController(EditorFrame frame, ScenarioLibraryService library, RuleSystems systems) {
    @GetMapping
    ModelAndView form(ScenarioAccess access, @RequestParam(defaultValue = "") String key) {
        return page(access, builder -> builder.formOf(key));
    }

    /** Reads the rule back, unless it is to be saved or removed. */
    @PostMapping
    ModelAndView write(ScenarioAccess access, @RequestParam MultiValueMap<String, String> fields) {
        RuleForm form = RuleForm.of(fields);
        try {
            if (fields.containsKey("remove")) {
                library.revise(
                        access,
                        OptionalInt.empty(),
                        "remove a house rule",
                        draft -> new RuleBuilder(draft, systems).without(form.key()));
            } else if (fields.containsKey("save")) {
                library.revise(
                        access,
                        OptionalInt.empty(),
                        "write a house rule",
                        draft -> new RuleBuilder(draft, systems).with(form));
            } else {
                return page(access, builder -> form);
            }
            return new ModelAndView("redirect:" + access.path() + "/own-rules");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(access, builder -> form), refusal);
        }
    }

    private ModelAndView page(ScenarioAccess access, Function<RuleBuilder, RuleForm> form) {
        StoredScenario work = library.read(access);
        var builder = new RuleBuilder(work.draft(), systems);
        return frame.page("own-rules", access, work)
                .addObject("builder", builder)
                .addObject("form", form.apply(builder));
    }
}
