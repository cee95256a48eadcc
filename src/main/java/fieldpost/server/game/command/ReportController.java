package fieldpost.server.game.command;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.render.report.SeatReport;
import fieldpost.server.Refusal;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.game.SeatOrders;
import java.util.List;
import java.util.Optional;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** A seat's briefing and reports, as they were mailed. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}")
final class ReportController {
    private static final int KEPT = 128;

    private final Cache<Copy, SeatReport> reports =
            Caffeine.newBuilder().maximumSize(KEPT).softValues().build();
    private final CommanderService commands;
    private final SeatFrame frame;

    /** All that a dispatch is made of. To find a kept one, a reader must already hold the report itself. */
    private record Copy(Report report, HexMap map, String seat, Language language) {
        SeatReport dispatch() {
            return SeatReport.report(report, map, seat, language);
        }
    }

    ReportController(CommanderService commands, SeatFrame frame) {
        this.commands = commands;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView latest(SeatAccess access) {
        return commands.atOneSitting(() -> latestPage(access));
    }

    private ModelAndView latestPage(SeatAccess access) {
        int turn = commands.progress(access).lastPublished();
        if (turn >= 0) {
            return reportPage(access, turn);
        }
        return briefing(access)
                .map(briefing -> page(access, briefing, turn))
                .orElseGet(() -> frame.page("waiting", access));
    }

    @GetMapping("/turns/{n}")
    ModelAndView report(SeatAccess access, @PathVariable int n) {
        return commands.atOneSitting(() -> reportPage(access, n));
    }

    private ModelAndView reportPage(SeatAccess access, int turn) {
        ModelAndView page = page(access, published(access, turn), turn);
        List<SeatOrders> played = commands.sideOrders(access, turn);
        int first = commands.firstTurnOfReport(access, turn);
        return page.addObject("seed", commands.revealedSeed(access).orElse(null))
                .addObject("played", own(access, played).submission().lines())
                .addObject("playedByComputer", byComputer(first == turn ? played : commands.sideOrders(access, first)));
    }

    /** Made of the published reports alone, so it shows nothing that was learned later. */
    @GetMapping("/replay")
    ModelAndView replay(SeatAccess access, @RequestParam(defaultValue = "0") int turn) {
        return frame.page("replay", access)
                .addObject("dispatch", published(access, turn))
                .addObject("turn", turn);
    }

    private Optional<SeatReport> briefing(SeatAccess access) {
        return commands.known(access)
                .map(known -> SeatReport.briefing(
                        known.situation(), commands.map(access), access.seat().id(), language()));
    }

    private SeatReport published(SeatAccess access, int turn) {
        Report report = commands.report(access, turn).orElseThrow(Refusal::notFound);
        return reports.get(new Copy(report, commands.map(access), access.seat().id(), language()), Copy::dispatch);
    }

    private static Language language() {
        return Language.of(LocaleContextHolder.getLocale());
    }

    private static SeatOrders own(SeatAccess access, List<SeatOrders> side) {
        return side.stream()
                .filter(orders -> orders.seat().equals(access.seat()))
                .findFirst()
                .orElseThrow();
    }

    private static List<SeatOrders> byComputer(List<SeatOrders> side) {
        return side.stream()
                .filter(orders -> orders.byComputer() && !orders.areAwaited())
                .toList();
    }

    private ModelAndView page(SeatAccess access, SeatReport dispatch, int turn) {
        GameProgress progress = commands.progress(access);
        List<SeatOrders> standing = commands.sideOrders(access, progress.turn());
        return frame.page("report", access)
                .addObject("dispatch", dispatch)
                .addObject("turn", turn)
                .addObject("orders", own(access, standing))
                .addObject(
                        "writtenByComputer",
                        progress.isPublished(progress.turn()) || turn < progress.lastPublished()
                                ? List.of()
                                : byComputer(standing));
    }
}
