package fieldpost.server.game.turns;

import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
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
@RequestMapping("/games/{id}/desk/turns/{n}/take-back")
record TakeBackController(DeskFrame frame, TakeBackService takeBacks) {

    @GetMapping
    ModelAndView form(RefereeAccess desk, @PathVariable int n) {
        return frame.page("take-back", desk).addObject("turn", n);
    }

    @PostMapping
    ModelAndView takeBack(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestParam(defaultValue = "false") boolean newDice,
            @RequestParam(defaultValue = "") String reason) {
        try {
            takeBacks.takeBack(desk, n, newDice, reason);
            return Redirects.withNews(desk.path(), "Turn " + n + " is taken back, and every player is being told.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(
                    form(desk, n).addObject("reason", reason).addObject("newDice", newDice), refusal);
        }
    }
}
