package fieldpost.server.game.balance;

import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.turns.RefereeViewService;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/balance")
record BalanceController(DeskFrame frame, RefereeViewService refereeView, BalanceService balances, BalancePanel panel) {

    @GetMapping
    ModelAndView page(RefereeAccess desk) {
        var subject = new BalancePanel.Subject(
                balances.scenarioOf(desk), refereeView.setup(desk).catalogue());
        return panel.fill(frame.page("balance", desk), path(desk), BalanceService.scopeOf(desk), subject)
                .addObject("offer", balances.offer(desk).orElse(null));
    }

    @PostMapping
    ModelAndView begin(
            RefereeAccess desk,
            @RequestParam(defaultValue = "") String games,
            @RequestParam(defaultValue = "") String rule) {
        return panel.begin(
                path(desk),
                BalanceService.scopeOf(desk),
                () -> balances.scenarioOf(desk),
                games,
                rule,
                () -> page(desk));
    }

    @GetMapping("/progress")
    ModelAndView progress(RefereeAccess desk, HttpServletResponse response) {
        return panel.progress(path(desk), BalanceService.scopeOf(desk), response);
    }

    @PostMapping("/cancel")
    String cancel(RefereeAccess desk) {
        return panel.cancel(path(desk), BalanceService.scopeOf(desk));
    }

    private static String path(RefereeAccess desk) {
        return desk.path() + "/balance";
    }
}
