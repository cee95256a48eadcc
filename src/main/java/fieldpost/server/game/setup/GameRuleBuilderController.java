package fieldpost.server.game.setup;

import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.util.function.Function;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** A referee's own rules for one game. He unticks one rather than removes it, since a poll may name it. */
@Controller
@RequestMapping("/games/{id}/desk/house-rules/own")
record GameRuleBuilderController(DeskFrame frame, GameSetupService games) {
    @GetMapping
    ModelAndView form(RefereeAccess desk, @RequestParam(defaultValue = "") String key) {
        return page(desk, builder -> builder.formOf(key));
    }

    /** Reads the rule back, unless it is to be saved. */
    @PostMapping
    ModelAndView write(RefereeAccess desk, @RequestParam MultiValueMap<String, String> fields) {
        RuleForm form = RuleForm.of(fields);
        if (!fields.containsKey("save")) {
            return page(desk, builder -> form);
        }
        try {
            games.writeRule(desk, form);
            return Redirects.withNews(desk.path() + "/house-rules", "Your rule is saved, in the last list below.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(desk, builder -> form), refusal);
        }
    }

    private ModelAndView page(RefereeAccess desk, Function<RuleBuilder, RuleForm> form) {
        RuleBuilder builder = games.ruleBuilder(desk);
        return frame.page("own-rules", desk).addObject("builder", builder).addObject("form", form.apply(builder));
    }
}
