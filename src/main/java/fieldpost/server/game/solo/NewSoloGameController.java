package fieldpost.server.game.solo;

import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.Seat;
import fieldpost.server.Refusal;
import fieldpost.server.account.Visitor;
import fieldpost.server.game.setup.BundledScenarios;
import fieldpost.server.web.RefusalAdvice;
import java.util.Comparator;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The front door: a battle, then a side. */
@Controller
@RequestMapping("/solo")
record NewSoloGameController(SoloSetupService setup, BundledScenarios scenarios) {

    /** @param seats its overall commander's first */
    record SideSeats(String id, String name, List<Seat> seats) {}

    /** The battle with the fewest seats comes first, as the one to learn on. */
    @GetMapping
    ModelAndView battles(@AuthenticationPrincipal Visitor visitor) {
        setup.player(visitor);
        return new ModelAndView("solo/battles")
                .addObject(
                        "shelf",
                        scenarios.all().stream()
                                .sorted(Comparator.comparing(
                                        bundled -> bundled.scenario().seats().size()))
                                .toList());
    }

    @GetMapping("/{name}")
    ModelAndView sides(@AuthenticationPrincipal Visitor visitor, @PathVariable String name) {
        setup.player(visitor);
        BundledScenarios.Bundled bundled = scenarios.named(name);
        return new ModelAndView("solo/sides")
                .addObject("bundled", bundled)
                .addObject("sides", sides(bundled.scenario()))
                .addObject("easy", true);
    }

    /** The form has both sides' boxes, and the button that he presses says whose count. */
    @PostMapping("/{name}")
    ModelAndView begin(
            @AuthenticationPrincipal Visitor visitor,
            @PathVariable String name,
            @RequestParam(defaultValue = "") String side,
            @RequestParam(defaultValue = "") List<String> seat,
            @RequestParam(defaultValue = "false") boolean easy) {
        setup.player(visitor);
        BundledScenarios.Bundled bundled = scenarios.named(name);
        List<String> his = bundled.scenario().seats().stream()
                .filter(each -> each.side().equals(side) && seat.contains(each.id()))
                .map(Seat::id)
                .toList();
        try {
            return new ModelAndView(
                    "redirect:" + setup.begin(visitor, bundled.text(), new SoloSetupService.Choice(his, easy)));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(sides(visitor, name), refusal)
                    .addObject("easy", easy)
                    .addObject("ticked", seat);
        }
    }

    private static List<SideSeats> sides(Scenario scenario) {
        return scenario.sides().stream()
                .map(side -> new SideSeats(
                        side.id(),
                        side.name(),
                        scenario.seats().stream()
                                .filter(seat -> seat.side().equals(side.id()))
                                .toList()))
                .toList();
    }
}
