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
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.game.command.FindingsSummary;
import fieldpost.server.game.command.OrdersInProgress;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** The order form, and all that stands around it. */
@Component
record OrdersView(CommanderService commands, SeatFrame frame) {

    OrdersInProgress blank(SeatAccess access) {
        SideView view = view(access);
        Grammar grammar = commands.grammar(access);
        int turn = commands.progress(access).turn();
        Vocabulary offered = new UnitChoices(grammar, view, commands.sideOrders(access, turn)).offeredTo(access.seat());
        return OrdersInProgress.blank(grammar, view, offered, access.seat(), turn);
    }

    /** The text of one of his standing opsheets, in its latest wording. */
    Optional<String> opsheet(SeatAccess access, String name) {
        return ownOpsheets(access, view(access).situation()).stream()
                .filter(opsheet -> opsheet.name().equals(name))
                .reduce((earlier, later) -> later)
                .map(OpsheetStatus::text);
    }

    ModelAndView page(SeatAccess access, OrdersInProgress pad, SeenVersions seen) {
        // Asked before the colleagues' orders are read, lest the page stop looking for them a moment too soon.
        boolean awaitsComputer = commands.awaitsComputer(access);
        return fill(frame.page("orders", access), access, pad, seen).addObject("awaitsComputer", awaitsComputer);
    }

    /** The answer to a live check. */
    ModelAndView check(SeatAccess access, OrdersInProgress pad, SeenVersions seen) {
        return fill(
                frame.fragment("check", access).addObject("progress", commands.progress(access)), access, pad, seen);
    }

    private ModelAndView fill(ModelAndView page, SeatAccess access, OrdersInProgress pad, SeenVersions seen) {
        SideView view = view(access);
        Report situation = view.situation();
        OrderPreview preview = commands.check(access, pad.text());
        SeatOrders standing = commands.orders(access);
        List<OpsheetStatus> opsheets = ownOpsheets(access, situation);
        List<String> names = opsheets.stream().map(OpsheetStatus::name).toList();
        UnaryOperator<Grammar> offered = all ->
                all.inTurn(pad.turn(), statement -> view.hasUseFor(access.seat().id(), statement));
        return page.addObject("pad", pad)
                .addObject("deploying", situation.writerAt(access.seat().id()) == Grammar.Writer.DEPLOYING)
                .addObject("seen", seen)
                .addObject(
                        "stale",
                        !seen.isOf(standing) || !commands.progress(access).isOpen(seen.turn()))
                .addObject("stock", !standing.wereSent() && !standing.text().isBlank() && pad.holds(standing.text()))
                .addObject("orders", standing)
                .addObject("opsheets", opsheets)
                .addObject("reminders", reminders(access, situation))
                .addObject("petitions", preview.petitions())
                .addObject(
                        "standingLines",
                        StandingLine.all(
                                access.seat(), view, situation.heading().formations(), preview.agreements()))
                .addObject("forecast", preview.forecast())
                .addObject(
                        "verdict",
                        new FindingsSummary(
                                preview.findings(), pad.text().lines().toList()))
                .addObject("layout", pad.form().layout(preview.findings(), names, offered))
                .addObject(
                        "neighbours",
                        Neighbour.all(access.seat(), commands.sideOrders(access, standing.turn()), situation))
                .addObject(
                        "picture",
                        MapSheet.of(commands.map(access))
                                .in(Language.of(LocaleContextHolder.getLocale()))
                                .showing(situation, preview, access.seat().id()));
    }

    /** What the rule system wants a commander to have before him as he writes. */
    private static List<String> reminders(SeatAccess access, Report situation) {
        String own = access.seat().isOverall() ? "" : access.seat().id();
        return situation.events().stream()
                .filter(news -> news.topic() == Observation.Topic.PLANS
                        && news.formation().equals(own))
                .map(Observation::text)
                .toList();
    }

    private static List<OpsheetStatus> ownOpsheets(SeatAccess access, Report situation) {
        return situation.opsheets().stream()
                .filter(opsheet -> opsheet.formation().equals(access.seat().id()))
                .toList();
    }

    SideView view(SeatAccess access) {
        return commands.view(access).orElseThrow(Refusal::notFound);
    }
}
