package fieldpost.server.game.orders;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.SideView;
import fieldpost.engine.view.UnitSurvey;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.WorkingDraftService;
import java.util.List;
import java.util.Locale;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Answers the map's questions: what can be seen from a hex, and what a unit can do. */
@RestController
record MapQuestionController(CommanderService commands, WorkingDraftService drafts) {

    record Answer(String caption, List<Key> keys, String svg) {}

    /** What one kind of shading means. */
    record Key(String kind, String words) {}

    @GetMapping("/games/{id}/seats/{seat}/sight")
    Answer from(SeatAccess access, @RequestParam String hex, Locale locale) {
        HexMap map = commands.map(access);
        Hex eye = map.grid().find(hex).orElseThrow(Refusal::notFound);
        Area seen = commands.view(access).orElseThrow(Refusal::notFound).inSightFrom(eye);
        int others = seen.minus(Area.of(eye)).size();
        return new Answer(
                say("map.in-sight", map.label(eye), others).in(Language.of(locale)),
                List.of(),
                MapSheet.of(map).shading(eye, seen));
    }

    @GetMapping("/games/{id}/seats/{seat}/survey")
    Answer of(SeatAccess access, @RequestParam String unit, Locale locale) {
        Language language = Language.of(locale);
        UnitSurvey survey = commands.view(access)
                .flatMap(view -> asOnHisMap(access, view).survey(unit))
                .orElseThrow(Refusal::notFound);
        return new Answer(
                survey.title().in(language),
                survey.extents().stream()
                        .map(extent ->
                                new Key(Names.of(extent.kind()), extent.words().in(language)))
                        .toList(),
                MapSheet.of(commands.map(access)).shading(survey));
    }

    /** In turn 0 the counters stand where the orders that he is writing deploy them. */
    private SideView asOnHisMap(SeatAccess access, SideView view) {
        if (commands.progress(access).turn() > 0) {
            return view;
        }
        String own = drafts.of(access).over(commands.orders(access, 0));
        return view.deployedBy(commands.sideOrders(access, 0).stream()
                .map(orders ->
                        Submission.of(orders.seat().id(), 0, orders.seat().equals(access.seat()) ? own : orders.text()))
                .toList());
    }
}
