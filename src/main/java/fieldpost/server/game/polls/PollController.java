package fieldpost.server.game.polls;

import fieldpost.engine.GameSetup;
import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.balance.BalanceService;
import fieldpost.server.game.turns.RefereeViewService;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/polls")
record PollController(DeskFrame frame, RefereeViewService refereeView, PollService polls, BalanceService balances) {

    @GetMapping
    ModelAndView page(RefereeAccess desk, @RequestParam(defaultValue = "") String rule) {
        GameSetup<?> setup = refereeView.setup(desk);
        return frame.page("polls", desk)
                .addObject("tallies", polls.of(desk))
                .addObject("chosen", rule)
                .addObject("offer", balances.offer(desk).orElse(null))
                .addObject("choices", setup.catalogue().switchable().rules())
                .addObject("switches", setup.scenario().rules());
    }

    @PostMapping
    ModelAndView put(
            RefereeAccess desk,
            @RequestParam(defaultValue = "") String rule,
            @RequestParam(defaultValue = "") String remark,
            @RequestParam(defaultValue = "false") boolean rates) {
        try {
            polls.put(desk, rule, remark, rates);
            return Redirects.withNews(desk.path() + "/polls", "The players are being asked.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(
                    page(desk, rule).addObject("withRates", rates).addObject("remark", remark), refusal);
        }
    }

    @PostMapping("/{rule}/close")
    ModelAndView close(RefereeAccess desk, @PathVariable String rule) {
        boolean carried = polls.close(desk, rule) == PollQuestion.State.CARRIED;
        return Redirects.withNews(
                desk.path() + "/polls", carried ? "The rule is changed." : "The rule stays as it is.");
    }

    @PostMapping("/{rule}/withdraw")
    ModelAndView withdraw(RefereeAccess desk, @PathVariable String rule) {
        polls.withdraw(desk, rule);
        return Redirects.withNews(desk.path() + "/polls", "The vote is withdrawn.");
    }
}
