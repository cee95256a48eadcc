package fieldpost.web.debrief;

import fieldpost.dice.GameLuck;
import fieldpost.engine.Episode;
import fieldpost.engine.Scenario;
import fieldpost.engine.Truth;
import fieldpost.game.Hindsight;
import fieldpost.game.SeatOrders;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.turns.Debriefing;
import fieldpost.render.MapSheet;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/debriefing")
final class DebriefingPages {
    private final Debriefing debriefing;
    private final Noticeboard noticeboard;

    DebriefingPages(Debriefing debriefing, Noticeboard noticeboard) {
        this.noticeboard = noticeboard;
        this.debriefing = debriefing;
    }

    @GetMapping
    ModelAndView lastTurn(Hindsight hindsight) {
        return turn(hindsight, hindsight.progress().turn());
    }

    @GetMapping("/turns/{n}")
    ModelAndView turn(Hindsight hindsight, @PathVariable int n) {
        Truth truth = debriefing.truth(hindsight, n);
        Scenario scenario = debriefing.scenario(hindsight);
        MapSheet sheet = MapSheet.of(scenario.map());
        List<String> sides = scenario.sides().stream().map(Scenario.Side::id).toList();
        List<SeatOrders> orders = debriefing.orders(hindsight, n);
        return page("turn", hindsight)
                .addObject("truth", truth)
                .addObject("episodes", Episode.of(truth.events()))
                .addObject("picture", sheet.showing(truth))
                .addObject("sides", sides)
                .addObject(
                        "beliefs",
                        sides.stream()
                                .map(side -> Belief.of(debriefing.report(hindsight, n, side), sheet, orders))
                                .toList())
                .addObject(
                        "rulings",
                        debriefing.rulings(hindsight).stream()
                                .filter(ruled -> ruled.turn() == n)
                                .toList());
    }

    @GetMapping("/rulings")
    ModelAndView rulings(Hindsight hindsight) {
        return page("rulings", hindsight)
                .addObject("rulings", debriefing.rulings(hindsight))
                .addObject("notices", noticeboard.of(hindsight));
    }

    /** Checks every die, but lists only one turn's and those that disagree: a long game has many thousands. */
    @GetMapping("/dice")
    ModelAndView dice(Hindsight hindsight, @RequestParam(defaultValue = "-1") int turn) {
        GameLuck casts = debriefing.casts(hindsight);
        List<DiceCheck> checks = IntStream.rangeClosed(0, hindsight.progress().turn())
                .mapToObj(n -> DiceCheck.of(debriefing.truth(hindsight, n), casts))
                .filter(check -> !check.dice().isEmpty())
                .toList();
        List<DiceCheck.Die> all =
                checks.stream().flatMap(check -> check.dice().stream()).toList();
        return page("dice", hindsight)
                .addObject("seed", casts.seed().hex())
                .addObject("hash", casts.seed().hash())
                .addObject("checks", checks)
                .addObject("total", all.size())
                .addObject("wrong", all.stream().filter(die -> !die.agrees()).toList())
                .addObject(
                        "shown",
                        checks.stream()
                                .filter(check -> check.turn() >= turn)
                                .findFirst()
                                .orElse(null));
    }

    private static ModelAndView page(String template, Hindsight hindsight) {
        return new ModelAndView("debrief/" + template)
                .addObject("debriefing", hindsight.path())
                .addObject("progress", hindsight.progress());
    }
}
