package fieldpost.web.commander;

import fieldpost.fog.Report;
import fieldpost.game.Chair;
import fieldpost.game.Headquarters;
import fieldpost.game.Refusal;
import fieldpost.render.Dispatch;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** A seat's briefing and reports, as they were mailed. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}")
final class ReportPages {
    private final Headquarters headquarters;
    private final SeatFrame frame;

    ReportPages(Headquarters headquarters, SeatFrame frame) {
        this.headquarters = headquarters;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView latest(Chair chair) {
        int turn = headquarters.progress(chair).lastPublished();
        if (turn >= 0) {
            return report(chair, turn);
        }
        return headquarters
                .view(chair)
                .map(view -> Dispatch.briefing(
                        view.situation(), headquarters.map(chair), chair.seat().id()))
                .map(briefing -> page(chair, briefing, turn))
                .orElseGet(() -> frame.page("waiting", chair));
    }

    @GetMapping("/turns/{n}")
    ModelAndView report(Chair chair, @PathVariable int n) {
        Report report = headquarters.report(chair, n).orElseThrow(Refusal::notFound);
        return page(
                        chair,
                        Dispatch.report(
                                report, headquarters.map(chair), chair.seat().id()),
                        n)
                .addObject("seed", headquarters.revealedSeed(chair).orElse(null))
                .addObject("played", headquarters.orders(chair, n).submission().lines());
    }

    private ModelAndView page(Chair chair, Dispatch dispatch, int turn) {
        return frame.page("report", chair)
                .addObject("dispatch", dispatch)
                .addObject("turn", turn)
                .addObject(
                        "orders",
                        headquarters.orders(chair, headquarters.progress(chair).turn()));
    }
}
