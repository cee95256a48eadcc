package fieldpost.web.referee;

import fieldpost.engine.Event;
import fieldpost.engine.Scenario;
import fieldpost.game.Desk;
import fieldpost.game.Overview;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** A resolved turn, in review or long published: the truth, and each seat's report as it is sent. */
@Controller
@RequestMapping("/games/{id}/desk/turns/{n}")
final class ReviewPages {
    private final DeskFrame frame;
    private final Overview overview;

    ReviewPages(DeskFrame frame, Overview overview) {
        this.frame = frame;
        this.overview = overview;
    }

    @GetMapping
    ModelAndView review(Desk desk, @PathVariable int n, @RequestParam(defaultValue = "") String type) {
        Overview.Resolved resolved = overview.resolved(desk, n);
        Scenario scenario = overview.setup(desk).scenario();
        List<Event> events = resolved.truth().events();
        return frame.page("review", desk, resolved.truth())
                .addObject("resolved", resolved)
                .addObject("scenario", scenario)
                .addObject(
                        "sides",
                        scenario.sides().stream().map(Scenario.Side::id).toList())
                .addObject(
                        "sideNames",
                        scenario.sides().stream().collect(Collectors.toMap(Scenario.Side::id, Scenario.Side::name)))
                .addObject(
                        "types",
                        events.stream()
                                .collect(Collectors.groupingBy(Event::type, LinkedHashMap::new, Collectors.counting())))
                .addObject("type", type)
                .addObject(
                        "events",
                        events.stream()
                                .filter(event -> type.isEmpty() || event.type().equals(type))
                                .toList());
    }

    @GetMapping("/reports/{seat}")
    ModelAndView report(Desk desk, @PathVariable int n, @PathVariable String seat) {
        return frame.page("report", desk)
                .addObject("turn", n)
                .addObject("seat", seat)
                .addObject("seats", overview.setup(desk).scenario().seats())
                .addObject("letter", overview.letter(desk, n, seat));
    }

    @GetMapping("/reports/{seat}/html")
    ResponseEntity<String> reportAsHtml(Desk desk, @PathVariable int n, @PathVariable String seat) {
        return LetterFrame.of(overview.letter(desk, n, seat));
    }
}
