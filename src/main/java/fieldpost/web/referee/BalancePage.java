package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.trials.Weighings;
import fieldpost.game.turns.Overview;
import fieldpost.web.balance.BalancePanel;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/balance")
final class BalancePage {
    private final DeskFrame frame;
    private final Overview overview;
    private final Weighings weighings;
    private final BalancePanel panel;

    BalancePage(DeskFrame frame, Overview overview, Weighings weighings, BalancePanel panel) {
        this.frame = frame;
        this.overview = overview;
        this.weighings = weighings;
        this.panel = panel;
    }

    @GetMapping
    ModelAndView page(Desk desk) {
        var subject = new BalancePanel.Subject(
                weighings.scenarioOf(desk), overview.setup(desk).system().catalogue());
        return panel.fill(frame.page("balance", desk), path(desk), Weighings.scopeOf(desk), subject)
                .addObject("offer", weighings.offer(desk).orElse(null));
    }

    @PostMapping
    ModelAndView begin(
            Desk desk, @RequestParam(defaultValue = "") String games, @RequestParam(defaultValue = "") String rule) {
        return panel.begin(
                path(desk), Weighings.scopeOf(desk), () -> weighings.scenarioOf(desk), games, rule, () -> page(desk));
    }

    @GetMapping("/progress")
    ModelAndView progress(Desk desk, HttpServletResponse response) {
        return panel.progress(path(desk), Weighings.scopeOf(desk), response);
    }

    @PostMapping("/cancel")
    String cancel(Desk desk) {
        return panel.cancel(path(desk), Weighings.scopeOf(desk));
    }

    private static String path(Desk desk) {
        return desk.path() + "/balance";
    }
}
