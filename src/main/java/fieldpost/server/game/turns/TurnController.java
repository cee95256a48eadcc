package fieldpost.server.game.turns;

import fieldpost.server.Refusal;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Redirects;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The buttons that move a turn on. One that is pressed on a stale page leads to where the game now stands. */
@Controller
@RequestMapping("/games/{id}/desk/turns/{n}")
record TurnController(TurnService turns, StretchService stretches) {

    @PostMapping("/resolve")
    ModelAndView resolve(RefereeAccess desk, @PathVariable int n) {
        return attempt(desk, () -> {
            turns.resolve(desk, n);
            return new ModelAndView("redirect:" + desk.path() + "/turns/" + n);
        });
    }

    @PostMapping("/run")
    ModelAndView run(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestParam int until,
            @RequestParam(defaultValue = "false") boolean pausing) {
        return attempt(desk, () -> afterRun(desk, stretches.run(desk, n, until, pausing)));
    }

    @PostMapping("/run-on")
    ModelAndView runOn(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestParam int until,
            @RequestParam(defaultValue = "false") boolean pausing) {
        return attempt(desk, () -> afterRun(desk, stretches.runOn(desk, n, until, pausing)));
    }

    @PostMapping("/reopen")
    ModelAndView reopen(RefereeAccess desk, @PathVariable int n) {
        return attempt(desk, () -> {
            turns.reopen(desk, n);
            return Redirects.withNews(
                    desk.path(), "The turn is open again, and the players are told. Its dice will fall the same.");
        });
    }

    @PostMapping("/publish")
    ModelAndView publish(RefereeAccess desk, @PathVariable int n, @RequestParam int revision) {
        return attempt(desk, () -> {
            turns.publish(desk, n, OptionalInt.of(revision));
            return Redirects.withNews(desk.path(), "Turn " + n + " is published.");
        });
    }

    /** A run that pauses in its first turn must say why, though it looks like any other review. */
    private static ModelAndView afterRun(RefereeAccess desk, int last) {
        return Redirects.with(desk.path() + "/turns/" + last, "ran", true);
    }

    private static ModelAndView attempt(RefereeAccess desk, Supplier<ModelAndView> step) {
        try {
            return step.get();
        } catch (Refusal refusal) {
            return Redirects.with(desk.path(), "problem", refusal.reason());
        }
    }
}
