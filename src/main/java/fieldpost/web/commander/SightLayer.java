package fieldpost.web.commander;

import fieldpost.fog.SideView;
import fieldpost.fog.Survey;
import fieldpost.game.Chair;
import fieldpost.game.Refusal;
import fieldpost.game.command.CommandPost;
import fieldpost.game.command.WorkingDrafts;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.orders.Names;
import fieldpost.orders.Submission;
import fieldpost.render.MapSheet;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Answers the map's questions: what can be seen from a hex, and what a unit can do. */
@RestController
final class SightLayer {
    private final CommandPost commandPost;
    private final WorkingDrafts drafts;

    record Answer(String caption, List<Key> keys, String svg) {}

    /** What one kind of shading means. */
    record Key(String kind, String words) {}

    SightLayer(CommandPost commandPost, WorkingDrafts drafts) {
        this.drafts = drafts;
        this.commandPost = commandPost;
    }

    @GetMapping("/games/{id}/seats/{seat}/sight")
    Answer from(Chair chair, @RequestParam String hex) {
        HexMap map = commandPost.map(chair);
        Hex eye = map.grid().read(hex).filter(map.grid()::contains).orElseThrow(Refusal::notFound);
        Area seen = commandPost.view(chair).orElseThrow(Refusal::notFound).inSightFrom(eye);
        int others = seen.minus(Area.of(eye)).size();
        return new Answer(
                "From " + map.label(eye) + ": " + others + (others == 1 ? " hex" : " hexes")
                        + " in sight, as far as your side knows.",
                List.of(),
                MapSheet.of(map).shading(eye, seen));
    }

    @GetMapping("/games/{id}/seats/{seat}/survey")
    Answer of(Chair chair, @RequestParam String unit) {
        Survey survey = commandPost
                .view(chair)
                .flatMap(view -> asOnHisMap(chair, view).survey(unit))
                .orElseThrow(Refusal::notFound);
        return new Answer(
                survey.title(),
                survey.extents().stream()
                        .map(extent -> new Key(Names.of(extent.kind()), extent.words()))
                        .toList(),
                MapSheet.of(commandPost.map(chair)).shading(survey));
    }

    /** In turn 0 the counters stand where the orders that he is writing deploy them. */
    private SideView asOnHisMap(Chair chair, SideView view) {
        if (commandPost.progress(chair).turn() > 0) {
            return view;
        }
        String own = drafts.of(chair).over(commandPost.orders(chair, 0));
        return view.deployedBy(commandPost.sideOrders(chair, 0).stream()
                .map(orders ->
                        Submission.of(orders.seat().id(), 0, orders.seat().equals(chair.seat()) ? own : orders.text()))
                .toList());
    }
}
