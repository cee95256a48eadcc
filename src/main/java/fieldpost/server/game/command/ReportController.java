package fieldpost.server.game.command;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.render.report.SeatReport;
import fieldpost.server.Refusal;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.PublishedTurn;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.web.SettledPart;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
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

    /** Weak keys are compared by identity: to find what is kept of a report, a reader must hold that very object. */
    private final Cache<Report, Map<Reader, Copy>> dispatches =
            Caffeine.newBuilder().maximumSize(KEPT).weakKeys().softValues().build();

    private final CommanderService commands;
    private final SeatFrame frame;

    private record Reader(UUID game, String seat, Language language) {}

    private record Copy(SeatReport dispatch, SettledPart settled) {}

    ReportController(CommanderService commands, SeatFrame frame) {
        this.commands = commands;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView latest(SeatAccess access, HttpServletRequest request) {
        return commands.atOneSitting(() -> latestPage(access, request));
    }

    private ModelAndView latestPage(SeatAccess access, HttpServletRequest request) {
        int turn = commands.progress(access).lastPublished();
        if (turn >= 0) {
            return reportPage(access, turn, request);
        }
        return commands.known(access)
                .map(known -> page(access, copy(access, known.situation(), true), turn, request))
                .orElseGet(() -> frame.page("waiting", access));
    }

    @GetMapping("/turns/{n}")
    ModelAndView report(SeatAccess access, @PathVariable int n, HttpServletRequest request) {
        return commands.atOneSitting(() -> reportPage(access, n, request));
    }

    private ModelAndView reportPage(SeatAccess access, int turn, HttpServletRequest request) {
        PublishedTurn published = published(access, turn);
        return page(access, copy(access, published.report(), false), turn, request)
                .addObject("seed", commands.revealedSeed(access).orElse(null))
                .addObject(
                        "played", own(access, published.played()).submission().lines())
                .addObject("playedByComputer", byComputer(published.given()));
    }

    /** Made of the published reports alone, so it shows nothing that was learned later. */
    @GetMapping("/replay")
    ModelAndView replay(SeatAccess access, @RequestParam(defaultValue = "0") int turn) {
        return frame.page("replay", access)
                .addObject(
                        "dispatch",
                        copy(access, published(access, turn).report(), false).dispatch())
                .addObject("turn", turn);
    }

    private PublishedTurn published(SeatAccess access, int turn) {
        return commands.published(access, turn).orElseThrow(Refusal::notFound);
    }

    private Copy copy(SeatAccess access, Report report, boolean isBriefing) {
        return dispatches
                .get(report, unknown -> new ConcurrentHashMap<>())
                .computeIfAbsent(new Reader(access.game(), access.seat().id(), language()), reader -> {
                    HexMap map = commands.map(access);
                    return new Copy(
                            isBriefing
                                    ? SeatReport.briefing(report, map, reader.seat(), reader.language())
                                    : SeatReport.report(report, map, reader.seat(), reader.language()),
                            new SettledPart());
                });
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

    private ModelAndView page(SeatAccess access, Copy copy, int turn, HttpServletRequest request) {
        GameProgress progress = commands.progress(access);
        List<SeatOrders> standing = commands.sideOrders(access, progress.turn());
        return frame.page("report", access)
                .addObject("dispatch", copy.dispatch())
                .addObject("settledIsKept", copy.settled().offerTo(request))
                .addObject("turn", turn)
                .addObject("orders", own(access, standing))
                .addObject(
                        "writtenByComputer",
                        progress.isPublished(progress.turn()) || turn < progress.lastPublished()
                                ? List.of()
                                : byComputer(standing));
    }
}
