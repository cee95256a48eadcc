package fieldpost.server.game.debriefing;

import fieldpost.engine.EventGroup;
import fieldpost.engine.Truth;
import fieldpost.engine.dice.GameDice;
import fieldpost.engine.scenario.Scenario;
import fieldpost.render.map.MapSheet;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.letters.NoticeService;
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
record DebriefingController(DebriefingService debriefing, NoticeService noticeService) {

    @GetMapping
    ModelAndView lastTurn(DebriefingAccess access) {
        return turn(access, access.progress().turn());
    }

    @GetMapping("/turns/{n}")
    ModelAndView turn(DebriefingAccess access, @PathVariable int n) {
        Truth truth = debriefing.truth(access, n);
        Scenario scenario = debriefing.scenario(access);
        MapSheet sheet = MapSheet.of(scenario.map());
        List<String> sides = scenario.sides().stream().map(Scenario.Side::id).toList();
        List<SeatOrders> orders = debriefing.orders(access, n);
        return page("turn", access)
                .addObject("truth", truth)
                .addObject("episodes", EventGroup.of(truth.events()))
                .addObject("picture", sheet.showing(truth))
                .addObject("sides", sides)
                .addObject(
                        "beliefs",
                        sides.stream()
                                .map(side -> SideTurnSummary.of(debriefing.report(access, n, side), sheet, orders))
                                .toList())
                .addObject(
                        "rulings",
                        debriefing.rulings(access).stream()
                                .filter(ruled -> ruled.turn() == n)
                                .toList());
    }

    @GetMapping("/rulings")
    ModelAndView rulings(DebriefingAccess access) {
        return page("rulings", access)
                .addObject("rulings", debriefing.rulings(access))
                .addObject("notices", noticeService.of(access));
    }

    /** Checks every die, but lists only one turn's and those that disagree: a long game has many thousands. */
    @GetMapping("/dice")
    ModelAndView dice(DebriefingAccess access, @RequestParam(defaultValue = "-1") int turn) {
        GameDice casts = debriefing.casts(access);
        List<DiceCheck> checks = IntStream.rangeClosed(0, access.progress().turn())
                .mapToObj(n -> DiceCheck.of(debriefing.truth(access, n), casts))
                .filter(check -> !check.dice().isEmpty())
                .toList();
        List<DiceCheck.Die> all =
                checks.stream().flatMap(check -> check.dice().stream()).toList();
        return page("dice", access)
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

    private static ModelAndView page(String template, DebriefingAccess access) {
        return new ModelAndView("debrief/" + template)
                .addObject("debriefing", access.path())
                .addObject("progress", access.progress());
    }
}
