package fieldpost.server.game.orders;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.SideKnowledge;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.FindingsSummary;
import fieldpost.server.game.command.OrdersInProgress;
import fieldpost.server.game.command.SeatPosition;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** The order form, and all that stands around it. */
@Component
record OrdersView(CommanderService commands, SeatFrame frame) {

    OrdersInProgress blank(SeatAccess access) {
        SeatPosition at = commands.position(access);
        return blank(at, new UnitChoices(at.grammar(), at.known(), at.sideOrders()).offeredTo(at.seat()));
    }

    private static OrdersInProgress blank(SeatPosition at, Vocabulary offered) {
        return OrdersInProgress.blank(
                at.grammar(),
                at.known().situation(),
                offered,
                at.seat(),
                at.progress().turn());
    }

    /** The text of one of his standing opsheets, in its latest wording. */
    Optional<String> opsheet(SeatAccess access, String name) {
        return ownOpsheets(access, known(access).situation()).stream()
                .filter(opsheet -> opsheet.name().equals(name))
                .reduce((earlier, later) -> later)
                .map(OpsheetStatus::text);
    }

    ModelAndView page(SeatAccess access, OrdersInProgress pad, SeenVersions seen) {
        // Asked before the colleagues' orders are read, lest the page stop looking for them a moment too soon.
        boolean awaitsComputer = commands.awaitsComputer(access);
        ModelAndView page = commands.atOneSitting(() -> frame.page("orders", access));
        SeatPosition at = commands.position(access);
        SeatOrders standing = at.standing();
        OrderPreview preview = at.check(pad.text());
        Report situation = at.known().situation();
        List<OpsheetStatus> opsheets = ownOpsheets(access, situation);
        List<String> names = opsheets.stream().map(OpsheetStatus::name).toList();
        SideView view = at.known().view();
        UnaryOperator<Grammar> offered = all ->
                all.inTurn(pad.turn(), statement -> view.hasUseFor(access.seat().id(), statement));
        return fill(page, at, pad, preview, seen)
                .addObject("deploying", situation.writerAt(access.seat().id()) == Grammar.Writer.DEPLOYING)
                .addObject("orders", standing)
                .addObject("opsheets", opsheets)
                .addObject("reminders", reminders(access, situation))
                .addObject("layout", pad.form().layout(preview.findings(), names, offered))
                .addObject("neighbours", Neighbour.all(access.seat(), at.sideOrders(), situation))
                .addObject("stock", !standing.wereSent() && !standing.text().isBlank() && pad.holds(standing.text()))
                .addObject("awaitsComputer", awaitsComputer);
    }

    /** The answer to a live check. It offers no choices, so those are not narrowed down to his. */
    ModelAndView check(SeatAccess access, Map<String, String> fields, SeenVersions seen) {
        SeatPosition at = commands.position(access);
        OrdersInProgress pad = blank(at, at.known().vocabulary()).posted(fields);
        OrderPreview preview = at.check(pad.text());
        return fill(frame.fragment("check", access), at, pad, preview, seen)
                .addObject("progress", at.progress())
                .addObject("drawn", fields.getOrDefault("drawn", ""))
                .addObject("layout", pad.form().layout(preview.findings(), List.of()));
    }

    private static ModelAndView fill(
            ModelAndView page, SeatPosition at, OrdersInProgress pad, OrderPreview preview, SeenVersions seen) {
        return page.addObject("pad", pad)
                .addObject("seen", seen)
                .addObject("stale", !seen.isOf(at.standing()) || !at.progress().isOpen(seen.turn()))
                .addObject("petitions", preview.petitions())
                .addObject("standingLines", StandingLine.all(at.seat(), at.known(), preview.agreements()))
                .addObject("forecast", preview.forecast())
                .addObject(
                        "verdict",
                        new FindingsSummary(
                                preview.findings(), pad.text().lines().toList()))
                .addObject(
                        "picture",
                        MapSheet.of(at.map())
                                .in(Language.of(LocaleContextHolder.getLocale()))
                                .showing(
                                        at.known().situation(),
                                        preview,
                                        at.seat().id()));
    }

    /** What the rule system wants a commander to have before him as he writes. */
    private static List<String> reminders(SeatAccess access, Report situation) {
        String own = access.seat().isOverall() ? "" : access.seat().id();
        return situation.events().stream()
                .filter(news -> news.topic() == Observation.Topic.PLANS
                        && news.formation().equals(own))
                .map(news -> news.words().in(Language.of(LocaleContextHolder.getLocale())))
                .toList();
    }

    private static List<OpsheetStatus> ownOpsheets(SeatAccess access, Report situation) {
        return situation.opsheets().stream()
                .filter(opsheet -> opsheet.formation().equals(access.seat().id()))
                .toList();
    }

    SideKnowledge known(SeatAccess access) {
        return commands.known(access).orElseThrow(Refusal::notFound);
    }
}
