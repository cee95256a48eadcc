package fieldpost.server.game.balance;

import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.files.saves.FrozenScenario;
import fieldpost.server.Refusal;
import fieldpost.server.jobs.JobScope;
import fieldpost.server.web.RefusalAdvice;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** Fills the template {@code balance/panel}, and answers its forms. Its caller has checked the right to the scope. */
@Component
public record BalancePanel(BalanceService balances) {
    private static final int USUAL_GAMES = 100;

    /** A scenario as it now stands. */
    public record Subject(FrozenScenario frozen, RuleCatalogue catalogue) {}

    /** The subject is null while the scenario cannot be played. */
    public ModelAndView fill(ModelAndView page, String path, JobScope scope, @Nullable Subject subject) {
        Optional<BalanceService.BalanceRun> last = balances.last(scope);
        if (subject != null) {
            page.addObject("choices", subject.catalogue().switchable().rules())
                    .addObject("switches", subject.frozen().rules());
        }
        return page.addObject("balance", path)
                .addObject("mostGames", BalanceService.MOST_GAMES)
                .addObject("games", last.map(BalanceService.BalanceRun::games).orElse(USUAL_GAMES))
                .addObject("chosen", last.map(BalanceService.BalanceRun::rule).orElse(""))
                .addObject("balanceRun", last.orElse(null))
                .addObject(
                        "outdated",
                        last.isPresent()
                                && (subject == null
                                        || !subject.frozen().equals(last.get().scenario())))
                .addObject(
                        "charts",
                        last.map(BalanceService.BalanceRun::odds)
                                .map(BalanceCharts::new)
                                .orElse(null));
    }

    /** Leads back to the page, which shows a refusal beside what was typed. */
    public ModelAndView begin(
            String path,
            JobScope scope,
            Supplier<FrozenScenario> scenario,
            String games,
            String rule,
            Supplier<ModelAndView> page) {
        try {
            balances.begin(scope, scenario.get(), TypedNumbers.whole(games).orElse(0), rule);
            return new ModelAndView("redirect:" + path);
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page.get(), refusal)
                    .addObject("games", games)
                    .addObject("chosen", rule);
        }
    }

    /** The bar alone. Once there is nothing to wait for, htmx is told to load the whole page. */
    public ModelAndView progress(String path, JobScope scope, HttpServletResponse response) {
        Optional<BalanceService.BalanceRun> running =
                balances.last(scope).filter(BalanceService.BalanceRun::isUnfinished);
        if (running.isEmpty()) {
            response.setHeader("HX-Refresh", "true");
        }
        return new ModelAndView("balance/panel :: bar")
                .addObject("balance", path)
                .addObject("balanceRun", running.orElse(null));
    }

    public String cancel(String path, JobScope scope) {
        balances.cancel(scope);
        return "redirect:" + path;
    }
}
