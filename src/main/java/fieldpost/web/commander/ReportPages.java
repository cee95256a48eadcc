package fieldpost.web.commander;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fieldpost.fog.Report;
import fieldpost.game.Chair;
import fieldpost.game.Refusal;
import fieldpost.game.command.CommandPost;
import fieldpost.map.HexMap;
import fieldpost.render.report.Dispatch;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** A seat's briefing and reports, as they were mailed. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}")
final class ReportPages {
    private static final int KEPT = 128;

    private final Cache<Copy, Dispatch> dispatches =
            Caffeine.newBuilder().maximumSize(KEPT).softValues().build();
    private final CommandPost commandPost;
    private final SeatFrame frame;

    /** All that a dispatch is made of. To find a kept one, a reader must already hold the report itself. */
    private record Copy(Report report, HexMap map, String seat) {
        Dispatch dispatch() {
            return Dispatch.report(report, map, seat);
        }
    }

    ReportPages(CommandPost commandPost, SeatFrame frame) {
        this.commandPost = commandPost;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView latest(Chair chair) {
        return commandPost.atOneSitting(() -> latestPage(chair));
    }

    private ModelAndView latestPage(Chair chair) {
        int turn = commandPost.progress(chair).lastPublished();
        if (turn >= 0) {
            return report(chair, turn);
        }
        return briefing(chair)
                .map(briefing -> page(chair, briefing, turn))
                .orElseGet(() -> frame.page("waiting", chair));
    }

    @GetMapping("/turns/{n}")
    ModelAndView report(Chair chair, @PathVariable int n) {
        return commandPost.atOneSitting(() -> page(chair, published(chair, n), n)
                .addObject("seed", commandPost.revealedSeed(chair).orElse(null))
                .addObject("played", commandPost.orders(chair, n).submission().lines()));
    }

    /** Made of the published reports alone, so it shows nothing that was learned later. */
    @GetMapping("/replay")
    ModelAndView replay(Chair chair, @RequestParam(defaultValue = "0") int turn) {
        return frame.page("replay", chair)
                .addObject("dispatch", published(chair, turn))
                .addObject("turn", turn);
    }

    private Optional<Dispatch> briefing(Chair chair) {
        return commandPost
                .view(chair)
                .map(view -> Dispatch.briefing(
                        view.situation(), commandPost.map(chair), chair.seat().id()));
    }

    private Dispatch published(Chair chair, int turn) {
        Report report = commandPost.report(chair, turn).orElseThrow(Refusal::notFound);
        return dispatches.get(
                new Copy(report, commandPost.map(chair), chair.seat().id()), Copy::dispatch);
    }

    private ModelAndView page(Chair chair, Dispatch dispatch, int turn) {
        return frame.page("report", chair)
                .addObject("dispatch", dispatch)
                .addObject("turn", turn)
                .addObject("orders", commandPost.orders(chair));
    }
}
