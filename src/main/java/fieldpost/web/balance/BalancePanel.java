package fieldpost.web.balance;

import fieldpost.format.FrozenScenario;
import fieldpost.game.Refusal;
import fieldpost.game.trials.Weighings;
import fieldpost.jobs.Scope;
import fieldpost.orders.Spelling;
import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.Rule;
import fieldpost.web.Refusals;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** Fills the template {@code balance/panel}, and answers its forms. Its caller has checked the right to the scope. */
@Component
public final class BalancePanel {
    private static final int USUAL_GAMES = 100;

    private final Weighings weighings;

    /** A scenario as it now stands. */
    public record Subject(FrozenScenario frozen, Catalogue catalogue) {}

    BalancePanel(Weighings weighings) {
        this.weighings = weighings;
    }

    /** The subject is null while the scenario cannot be played. */
    public ModelAndView fill(ModelAndView page, String path, Scope scope, @Nullable Subject subject) {
        Optional<Weighings.Weighing> last = weighings.last(scope);
        if (subject != null) {
            page.addObject(
                            "choices",
                            subject.catalogue().rules().stream()
                                    .filter(Rule::hasSwitch)
                                    .toList())
                    .addObject("switches", subject.frozen().rules());
        }
        return page.addObject("balance", path)
                .addObject("mostGames", Weighings.MOST_GAMES)
                .addObject("games", last.map(Weighings.Weighing::games).orElse(USUAL_GAMES))
                .addObject("chosen", last.map(Weighings.Weighing::rule).orElse(""))
                .addObject("weighing", last.orElse(null))
                .addObject(
                        "outdated",
                        last.isPresent()
                                && (subject == null
                                        || !subject.frozen().equals(last.get().scenario())))
                .addObject(
                        "charts",
                        last.map(Weighings.Weighing::odds).map(Charts::new).orElse(null));
    }

    /** Leads back to the page, which shows a refusal beside what was typed. */
    public ModelAndView begin(
            String path,
            Scope scope,
            Supplier<FrozenScenario> scenario,
            String games,
            String rule,
            Supplier<ModelAndView> page) {
        try {
            weighings.begin(scope, scenario.get(), Spelling.whole(games).orElse(0), rule);
            return new ModelAndView("redirect:" + path);
        } catch (Refusal refusal) {
            return Refusals.shownOn(page.get(), refusal)
                    .addObject("games", games)
                    .addObject("chosen", rule);
        }
    }

    /** The bar alone. Once there is nothing to wait for, htmx is told to load the whole page. */
    public ModelAndView progress(String path, Scope scope, HttpServletResponse response) {
        Optional<Weighings.Weighing> running = weighings.last(scope).filter(Weighings.Weighing::isUnfinished);
        if (running.isEmpty()) {
            response.setHeader("HX-Refresh", "true");
        }
        return new ModelAndView("balance/panel :: bar")
                .addObject("balance", path)
                .addObject("weighing", running.orElse(null));
    }

    public String cancel(String path, Scope scope) {
        weighings.cancel(scope);
        return "redirect:" + path;
    }
}
