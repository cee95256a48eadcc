package fieldpost.web.referee;

import fieldpost.engine.Setup;
import fieldpost.game.Desk;
import fieldpost.game.Refusal;
import fieldpost.game.polls.Ballot;
import fieldpost.game.polls.Polls;
import fieldpost.game.trials.Weighings;
import fieldpost.game.turns.Overview;
import fieldpost.rulebook.Rule;
import fieldpost.web.Refusals;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/desk/polls")
final class PollsPage {
    private final DeskFrame frame;
    private final Overview overview;
    private final Polls polls;
    private final Weighings weighings;

    PollsPage(DeskFrame frame, Overview overview, Polls polls, Weighings weighings) {
        this.weighings = weighings;
        this.frame = frame;
        this.overview = overview;
        this.polls = polls;
    }

    @GetMapping
    ModelAndView page(Desk desk, @RequestParam(defaultValue = "") String rule) {
        Setup<?> setup = overview.setup(desk);
        return frame.page("polls", desk)
                .addObject("tallies", polls.of(desk))
                .addObject("chosen", rule)
                .addObject("offer", weighings.offer(desk).orElse(null))
                .addObject(
                        "choices",
                        setup.system().catalogue().rules().stream()
                                .filter(Rule::hasSwitch)
                                .toList())
                .addObject("switches", setup.scenario().rules());
    }

    @PostMapping
    ModelAndView put(
            Desk desk,
            @RequestParam(defaultValue = "") String rule,
            @RequestParam(defaultValue = "") String remark,
            @RequestParam(defaultValue = "false") boolean rates,
            RedirectAttributes next) {
        try {
            polls.put(desk, rule, remark, rates);
            return DeskFrame.onTo(desk.path() + "/polls", next, "The players are being asked.");
        } catch (Refusal refusal) {
            return Refusals.shownOn(
                    page(desk, rule).addObject("withRates", rates).addObject("remark", remark), refusal);
        }
    }

    @PostMapping("/{rule}/close")
    ModelAndView close(Desk desk, @PathVariable String rule, RedirectAttributes next) {
        boolean carried = polls.close(desk, rule) == Ballot.State.CARRIED;
        return DeskFrame.onTo(
                desk.path() + "/polls", next, carried ? "The rule is changed." : "The rule stays as it is.");
    }

    @PostMapping("/{rule}/withdraw")
    ModelAndView withdraw(Desk desk, @PathVariable String rule, RedirectAttributes next) {
        polls.withdraw(desk, rule);
        return DeskFrame.onTo(desk.path() + "/polls", next, "The vote is withdrawn.");
    }
}
