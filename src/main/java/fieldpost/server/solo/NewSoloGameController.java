package fieldpost.server.solo;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.server.Refusal;
import fieldpost.server.account.AccountService;
import fieldpost.server.account.Visitor;
import fieldpost.server.editor.backdrop.ScanService;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.setup.BundledScenarios;
import fieldpost.server.game.solo.SoloSetupService;
import fieldpost.server.web.RefusalAdvice;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The front door: a battle, then a side. */
@Controller
record NewSoloGameController(
        SoloSetupService setup,
        BundledScenarios scenarios,
        AccountService accounts,
        ScenarioLibraryService library,
        ScanService scans,
        RuleSystems systems) {

    /** @param seats its overall commander's first */
    record SideSeats(String id, String name, List<Seat> seats) {}

    /** @param path of its page of sides */
    private record Offer(String path, String text, Scenario scenario) {}

    /** The battle with the fewest seats comes first, as the one to learn on. */
    @GetMapping("/solo")
    ModelAndView battles(@AuthenticationPrincipal Visitor visitor) {
        setup.player(visitor);
        return new ModelAndView("solo/battles")
                .addObject("own", accounts.referee(visitor).isPresent() ? library.of(visitor) : List.of())
                .addObject(
                        "shelf",
                        scenarios.all().stream()
                                .sorted(Comparator.comparing(
                                        bundled -> bundled.scenario().seats().size()))
                                .toList());
    }

    @GetMapping("/solo/{name}")
    ModelAndView bundledSides(@AuthenticationPrincipal Visitor visitor, @PathVariable String name) {
        setup.player(visitor);
        return sides(bundled(name));
    }

    @PostMapping("/solo/{name}")
    ModelAndView beginBundled(
            @AuthenticationPrincipal Visitor visitor,
            @PathVariable String name,
            @RequestParam(defaultValue = "") String side,
            @RequestParam(defaultValue = "") List<String> seat,
            @RequestParam(defaultValue = "false") boolean easy) {
        setup.player(visitor);
        return begin(visitor, bundled(name), side, new SoloSetupService.Choice(seat, easy), Optional.empty());
    }

    @GetMapping("/scenarios/{scenario}/solo")
    ModelAndView ownSides(@AuthenticationPrincipal Visitor visitor, ScenarioAccess access) {
        setup.player(visitor);
        return sides(own(access, library.read(access).draft()));
    }

    @PostMapping("/scenarios/{scenario}/solo")
    ModelAndView beginOwn(
            @AuthenticationPrincipal Visitor visitor,
            ScenarioAccess access,
            @RequestParam(defaultValue = "") String side,
            @RequestParam(defaultValue = "") List<String> seat,
            @RequestParam(defaultValue = "false") boolean easy) {
        setup.player(visitor);
        ScenarioDraft file = library.read(access).draft();
        return begin(
                visitor, own(access, file), side, new SoloSetupService.Choice(seat, easy), scans.shown(access, file));
    }

    private Offer bundled(String name) {
        BundledScenarios.Bundled bundled = scenarios.named(name);
        return new Offer("/solo/" + name, bundled.text(), bundled.scenario());
    }

    private Offer own(ScenarioAccess access, ScenarioDraft file) {
        return new Offer(
                access.path() + "/solo",
                file.text(),
                Refusal.unlessSound(
                        "The scenario cannot be played yet. ",
                        () -> ScenarioFile.read(file.root(), systems).scenario()));
    }

    /** The form has both sides' boxes, and the button that he presses says whose count. */
    private ModelAndView begin(
            Visitor visitor,
            Offer offer,
            String side,
            SoloSetupService.Choice ticked,
            Optional<BackdropRepository.Picture> backdrop) {
        List<String> his = offer.scenario().seats().stream()
                .filter(each -> each.side().equals(side) && ticked.seats().contains(each.id()))
                .map(Seat::id)
                .toList();
        try {
            return new ModelAndView("redirect:"
                    + setup.begin(visitor, offer.text(), backdrop, new SoloSetupService.Choice(his, ticked.easy())));
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(sides(offer), refusal)
                    .addObject("easy", ticked.easy())
                    .addObject("ticked", ticked.seats());
        }
    }

    private static ModelAndView sides(Offer offer) {
        Scenario scenario = offer.scenario();
        List<SideSeats> sides = scenario.sides().stream()
                .map(side -> new SideSeats(
                        side.id(),
                        side.name(),
                        scenario.seats().stream()
                                .filter(seat -> seat.side().equals(side.id()))
                                .toList()))
                .toList();
        return new ModelAndView("solo/sides")
                .addObject("path", offer.path())
                .addObject("scenario", scenario)
                .addObject("sides", sides)
                .addObject("easy", true);
    }
}
