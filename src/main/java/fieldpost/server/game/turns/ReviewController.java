package fieldpost.server.game.turns;

import fieldpost.engine.Event;
import fieldpost.engine.EventGroup;
import fieldpost.engine.RulingTopic;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.Scenario;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.letters.LetterPreview;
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
record ReviewController(
        DeskFrame frame,
        RefereeViewService refereeView,
        RulingAgendaService agendas,
        RulingService rulings,
        StretchService stretches,
        DeskMapFrame mapFrame) {

    @GetMapping
    ModelAndView review(
            RefereeAccess desk,
            @PathVariable int n,
            @RequestParam(defaultValue = "") String type,
            ReviewViewpoint viewpoint) {
        RefereeViewService.Resolved resolved = refereeView.resolved(desk, n);
        Scenario scenario = refereeView.setup(desk).scenario();
        TurnPlayback playback = playback(desk, n);
        List<Event> events = playback.events();
        ModelAndView page = atStep("review", desk, playback, viewpoint)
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
                .addObject("episodes", EventGroup.of(events));
        if (refereeView.progress(desk).isInReview(n)) {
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
    ModelAndView moment(RefereeAccess desk, @PathVariable int n, ReviewViewpoint viewpoint) {
        return atStep("moment :: alone", desk, playback(desk, n), viewpoint);
    }

    @GetMapping("/reports/{seat}")
    ModelAndView report(RefereeAccess desk, @PathVariable int n, @PathVariable String seat) {
        return frame.page("report", desk)
                .addObject("turn", n)
                .addObject("seat", seat)
                .addObject("seats", refereeView.setup(desk).scenario().seats())
                .addObject("letter", refereeView.letter(desk, n, seat));
    }

    @GetMapping("/reports/{seat}/html")
    ResponseEntity<String> reportAsHtml(RefereeAccess desk, @PathVariable int n, @PathVariable String seat) {
        return LetterPreview.of(refereeView.letter(desk, n, seat));
    }

    private ModelAndView atStep(String template, RefereeAccess desk, TurnPlayback playback, ReviewViewpoint viewpoint) {
        Scenario scenario = refereeView.setup(desk).scenario();
        int step = viewpoint.stepIn(playback);
        Event event = playback.eventOf(step);
        Hex hex = event == null ? null : event.hex();
        boolean open =
                refereeView.progress(desk).isInReview(playback.after().truth().turn());
        return mapFrame.page(template, desk, playback.at(step), viewpoint, open)
                .addObject(
                        "sides",
                        scenario.sides().stream().map(Scenario.Side::id).toList())
                .addObject("step", step)
                .addObject("lastStep", playback.lastStep())
                .addObject("event", event)
                .addObject("eventHex", hex == null ? null : scenario.map().label(hex));
    }

    private TurnPlayback playback(RefereeAccess desk, int turn) {
        ReviewPosition after = position(desk, turn);
        return new TurnPlayback(turn == 0 ? after : position(desk, turn - 1), after);
    }

    private ReviewPosition position(RefereeAccess desk, int turn) {
        return new ReviewPosition(refereeView.resolved(desk, turn).truth(), refereeView.reports(desk, turn));
    }

    /** Opsheets are left to the desk, where their findings are. */
    private List<RulingTopic> matters(RefereeAccess desk, ReviewPosition end) {
        RulingAgenda agenda = agendas.of(desk);
        return Stream.concat(agenda.matters().stream(), end.mattersInReports(agenda.clerk()).stream())
                .filter(matter -> !matter.proposals().isEmpty())
                .sorted(Comparator.comparing(RulingTopic::kind))
                .toList();
    }
}
