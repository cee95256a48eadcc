package fieldpost.server.game.turns;

import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** The buttons that move a turn on. One that is pressed on a stale page leads to where the game now stands. */
@Controller
@RequestMapping("/games/{id}/desk/turns/{n}")
record TurnController(TurnService turns, StretchService stretches) {

    @PostMapping("/resolve")
    ModelAndView resolve(RefereeAccess desk, @PathVariable int n, RedirectAttributes next) {
        return attempt(desk, next, () -> {
            turns.resolve(desk, n);
            return review(desk, n);
        });
    }

    @PostMapping("/run")
    ModelAndView run(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestParam int until,
            @RequestParam(defaultValue = "false") boolean pausing,
            RedirectAttributes next) {
        return attempt(desk, next, () -> afterRun(desk, stretches.run(desk, n, until, pausing), next));
    }

    @PostMapping("/run-on")
    ModelAndView runOn(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestParam int until,
            @RequestParam(defaultValue = "false") boolean pausing,
            RedirectAttributes next) {
        return attempt(desk, next, () -> afterRun(desk, stretches.runOn(desk, n, until, pausing), next));
    }

    @PostMapping("/reopen")
    ModelAndView reopen(RefereeAccess desk, @PathVariable int n, RedirectAttributes next) {
        return attempt(desk, next, () -> {
            turns.reopen(desk, n);
            return DeskFrame.onTo(
                    desk.path(),
                    next,
                    "The turn is open again, and the players are told. Its dice will fall the same.");
        });
    }

    @PostMapping("/publish")
    ModelAndView publish(RefereeAccess desk, @PathVariable int n, @RequestParam int revision, RedirectAttributes next) {
        return attempt(desk, next, () -> {
            turns.publish(desk, n, OptionalInt.of(revision));
            return DeskFrame.onTo(desk.path(), next, "Turn " + n + " is published.");
        });
    }

    /** A run that pauses in its first turn must say why, though it looks like any other review. */
    private static ModelAndView afterRun(RefereeAccess desk, int last, RedirectAttributes next) {
        next.addFlashAttribute("ran", true);
        return review(desk, last);
    }

    private static ModelAndView review(RefereeAccess desk, int turn) {
        return new ModelAndView("redirect:" + desk.path() + "/turns/" + turn);
    }

    private static ModelAndView attempt(RefereeAccess desk, RedirectAttributes next, Supplier<ModelAndView> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            next.addFlashAttribute("problem", refusal.reason());
            return new ModelAndView("redirect:" + desk.path());
        }
    }
}
