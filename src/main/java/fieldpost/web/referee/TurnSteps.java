package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.Refusal;
import fieldpost.game.turns.Stretches;
import fieldpost.game.turns.Turns;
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
final class TurnSteps {
    private final Turns turns;
    private final Stretches stretches;

    TurnSteps(Turns turns, Stretches stretches) {
        this.stretches = stretches;
        this.turns = turns;
    }

    @PostMapping("/resolve")
    ModelAndView resolve(Desk desk, @PathVariable int n, RedirectAttributes next) {
        return attempt(desk, next, () -> {
            turns.resolve(desk, n);
            return review(desk, n);
        });
    }

    @PostMapping("/run")
    ModelAndView run(
            Desk desk,
            @PathVariable int n,
            @RequestParam int until,
            @RequestParam(defaultValue = "false") boolean pausing,
            RedirectAttributes next) {
        return attempt(desk, next, () -> afterRun(desk, stretches.run(desk, n, until, pausing), next));
    }

    @PostMapping("/run-on")
    ModelAndView runOn(
            Desk desk,
            @PathVariable int n,
            @RequestParam int until,
            @RequestParam(defaultValue = "false") boolean pausing,
            RedirectAttributes next) {
        return attempt(desk, next, () -> afterRun(desk, stretches.runOn(desk, n, until, pausing), next));
    }

    @PostMapping("/reopen")
    ModelAndView reopen(Desk desk, @PathVariable int n, RedirectAttributes next) {
        return attempt(desk, next, () -> {
            turns.reopen(desk, n);
            return DeskFrame.onTo(
                    desk.path(),
                    next,
                    "The turn is open again, and the players are told. Its dice will fall the same.");
        });
    }

    @PostMapping("/publish")
    ModelAndView publish(Desk desk, @PathVariable int n, @RequestParam int revision, RedirectAttributes next) {
        return attempt(desk, next, () -> {
            turns.publish(desk, n, OptionalInt.of(revision));
            return DeskFrame.onTo(desk.path(), next, "Turn " + n + " is published.");
        });
    }

    /** A run that pauses in its first turn must say why, though it looks like any other review. */
    private static ModelAndView afterRun(Desk desk, int last, RedirectAttributes next) {
        next.addFlashAttribute("ran", true);
        return review(desk, last);
    }

    private static ModelAndView review(Desk desk, int turn) {
        return new ModelAndView("redirect:" + desk.path() + "/turns/" + turn);
    }

    private static ModelAndView attempt(Desk desk, RedirectAttributes next, Supplier<ModelAndView> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            next.addFlashAttribute("problem", refusal.reason());
            return new ModelAndView("redirect:" + desk.path());
        }
    }
}
