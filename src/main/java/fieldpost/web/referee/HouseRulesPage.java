package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.Games;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.turns.Overview;
import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.Preset;
import fieldpost.rulebook.Rule;
import fieldpost.web.Refusals;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/desk/house-rules")
final class HouseRulesPage {
    private final DeskFrame frame;
    private final Overview overview;
    private final Games games;

    HouseRulesPage(DeskFrame frame, Overview overview, Games games) {
        this.frame = frame;
        this.overview = overview;
        this.games = games;
    }

    /** A preset only ticks the boxes; nothing changes until the form is sent. */
    @GetMapping
    ModelAndView form(Desk desk, @RequestParam(required = false) @Nullable Preset preset) {
        return preset != null && overview.progress(desk).phase() == Phase.PREPARING
                ? page(desk, preset::turnsOn)
                : page(desk, overview.setup(desk).scenario().rules()::isOn);
    }

    @PostMapping
    ModelAndView choose(Desk desk, @RequestParam(defaultValue = "") Set<String> on, RedirectAttributes next) {
        try {
            games.chooseRules(desk, on);
            return DeskFrame.onTo(desk.path(), next, "The house rules are set.");
        } catch (Refusal refusal) {
            return Refusals.shownOn(page(desk, rule -> on.contains(rule.key())), refusal);
        }
    }

    private ModelAndView page(Desk desk, Predicate<Rule> isTicked) {
        Catalogue catalogue = overview.setup(desk).system().catalogue();
        List<Catalogue.Chapter> withSwitches = catalogue.chapters().stream()
                .map(chapter -> new Catalogue.Chapter(
                        chapter.title(),
                        chapter.credit(),
                        chapter.rules().stream().filter(Rule::hasSwitch).toList()))
                .filter(chapter -> !chapter.rules().isEmpty())
                .toList();
        return frame.page("house-rules", desk)
                .addObject("chapters", withSwitches)
                .addObject("catalogue", catalogue)
                .addObject("ticked", catalogue.switches(isTicked));
    }
}
