package fieldpost.web.referee;

import fieldpost.engine.Episode;
import fieldpost.engine.Event;
import fieldpost.engine.Matter;
import fieldpost.engine.Scenario;
import fieldpost.game.Desk;
import fieldpost.game.turns.Docket;
import fieldpost.game.turns.Dockets;
import fieldpost.game.turns.Overview;
import fieldpost.game.turns.Rulings;
import fieldpost.game.turns.Stretches;
import fieldpost.map.Hex;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    private final Dockets dockets;
    private final Rulings rulings;
    private final Stretches stretches;

    ReviewPages(DeskFrame frame, Overview overview, Dockets dockets, Rulings rulings, Stretches stretches) {
        this.stretches = stretches;
        this.frame = frame;
        this.overview = overview;
        this.dockets = dockets;
        this.rulings = rulings;
    }

    @GetMapping
    ModelAndView review(Desk desk, @PathVariable int n, @RequestParam(defaultValue = "") String type, Vantage vantage) {
        Overview.Resolved resolved = overview.resolved(desk, n);
        Scenario scenario = overview.setup(desk).scenario();
        Playback playback = playback(desk, n);
        List<Event> events = playback.events();
        ModelAndView page = atStep("review", desk, playback, vantage)
                .addObject("resolved", resolved)
                .addObject("scenario", scenario)
                .addObject(
                        "sideNames",
                        scenario.sides().stream().collect(Collectors.toMap(Scenario.Side::id, Scenario.Side::name)))
                .addObject(
                        "types",
                        events.stream()
                                .collect(Collectors.groupingBy(Event::type, LinkedHashMap::new, Collectors.counting())))
                .addObject("type", type)
                .addObject("episodes", Episode.of(events));
        if (overview.progress(desk).isInReview(n)) {
            page.addObject("standing", rulings.of(desk, n))
                    .addObject("stretch", stretches.inReview(desk).orElse(null))
                    .addObject(
                            "ignored",
                            events.stream().filter(Event::isIgnoredRuling).toList())
                    .addObject("matters", matters(desk, playback.after()));
        }
        return page;
    }

    @GetMapping("/moment")
    ModelAndView moment(Desk desk, @PathVariable int n, Vantage vantage) {
        return atStep("moment :: alone", desk, playback(desk, n), vantage);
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

    private ModelAndView atStep(String template, Desk desk, Playback playback, Vantage vantage) {
        Scenario scenario = overview.setup(desk).scenario();
        int step = vantage.stepIn(playback);
        Event event = playback.eventOf(step);
        Hex hex = event == null ? null : event.hex();
        boolean open =
                overview.progress(desk).isInReview(playback.after().truth().turn());
        return frame.page(template, desk, playback.at(step), vantage, open)
                .addObject(
                        "sides",
                        scenario.sides().stream().map(Scenario.Side::id).toList())
                .addObject("step", step)
                .addObject("lastStep", playback.lastStep())
                .addObject("event", event)
                .addObject("eventHex", hex == null ? null : scenario.map().label(hex));
    }

    private Playback playback(Desk desk, int turn) {
        Position after = position(desk, turn);
        return new Playback(turn == 0 ? after : position(desk, turn - 1), after);
    }

    private Position position(Desk desk, int turn) {
        return new Position(overview.resolved(desk, turn).truth(), overview.reports(desk, turn));
    }

    /** Opsheets are left to the desk, where their findings are. */
    private List<Matter> matters(Desk desk, Position end) {
        Docket docket = dockets.of(desk);
        return Stream.concat(docket.matters().stream(), end.mattersInReports(docket.clerk()).stream())
                .filter(matter -> !matter.proposals().isEmpty())
                .sorted(Comparator.comparing(Matter::kind))
                .toList();
    }
}
