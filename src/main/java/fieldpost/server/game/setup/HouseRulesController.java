package fieldpost.server.game.setup;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RulePreset;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/house-rules")
record HouseRulesController(DeskFrame frame, RefereeViewService refereeView, GameSetupService games) {

    /** A preset only ticks the boxes; nothing changes until the form is sent. */
    @GetMapping
    ModelAndView form(RefereeAccess desk, @RequestParam(required = false) @Nullable RulePreset preset) {
        return preset != null && refereeView.progress(desk).phase() == GamePhase.PREPARING
                ? page(desk, preset::turnsOn)
                : page(desk, refereeView.setup(desk).scenario().rules()::isOn);
    }

    @PostMapping
    ModelAndView choose(RefereeAccess desk, @RequestParam(defaultValue = "") Set<String> on) {
        try {
            games.chooseRules(desk, on);
            return Redirects.withNews(desk.path(), "The house rules are set.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(desk, rule -> on.contains(rule.key())), refusal);
        }
    }

    private ModelAndView page(RefereeAccess desk, Predicate<Rule> isTicked) {
        RuleCatalogue catalogue = refereeView.setup(desk).catalogue();
        return frame.page("house-rules", desk)
                .addObject("chapters", catalogue.switchable().chapters())
                .addObject("catalogue", catalogue)
                .addObject(
                        "takesOwnRules",
                        ScenarioKey.names(refereeView
                                        .setup(desk)
                                        .system()
                                        .scenarioKeys()
                                        .scenario())
                                .contains(RuleTopic.RULES))
                .addObject("ticked", catalogue.switches(isTicked));
    }
}
