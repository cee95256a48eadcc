package fieldpost.web.commander;

import fieldpost.fog.Observation;
import fieldpost.fog.OpsheetStatus;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.command.CommandPost;
import fieldpost.orders.Grammar;
import fieldpost.orders.Vocabulary;
import fieldpost.render.MapSheet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** The order form, and all that stands around it. */
@Component
record OrdersFrame(CommandPost commandPost, SeatFrame frame) {

    Pad blank(Chair chair) {
        SideView view = view(chair);
        Grammar grammar = commandPost.grammar(chair);
        int turn = commandPost.progress(chair).turn();
        Vocabulary offered = new Picks(grammar, view, commandPost.sideOrders(chair, turn)).offeredTo(chair.seat());
        return Pad.blank(grammar, view.situation().writerAt(chair.seat().id()), offered, chair.seat(), turn);
    }

    /** The text of one of his standing opsheets, in its latest wording. */
    Optional<String> opsheet(Chair chair, String name) {
        return ownOpsheets(chair, view(chair).situation()).stream()
                .filter(opsheet -> opsheet.name().equals(name))
                .reduce((earlier, later) -> later)
                .map(OpsheetStatus::text);
    }

    ModelAndView page(Chair chair, Pad pad, Seen seen) {
        return fill(frame.page("orders", chair), chair, pad, seen);
    }

    /** The answer to a live check. */
    ModelAndView check(Chair chair, Pad pad, Seen seen) {
        return fill(frame.fragment("check", chair), chair, pad, seen);
    }

    private ModelAndView fill(ModelAndView page, Chair chair, Pad pad, Seen seen) {
        SideView view = view(chair);
        Report situation = view.situation();
        Preview preview = commandPost.check(chair, pad.text());
        SeatOrders standing = commandPost.orders(chair);
        List<OpsheetStatus> opsheets = ownOpsheets(chair, situation);
        List<String> names = opsheets.stream().map(OpsheetStatus::name).toList();
        UnaryOperator<Grammar> offered = all ->
                all.inTurn(pad.turn(), statement -> view.hasUseFor(chair.seat().id(), statement));
        return page.addObject("pad", pad)
                .addObject("deploying", situation.writerAt(chair.seat().id()) == Grammar.Writer.DEPLOYING)
                .addObject("seen", seen)
                .addObject(
                        "stale",
                        !seen.isOf(standing) || !commandPost.progress(chair).isOpen(seen.turn()))
                .addObject("stock", !standing.wereSent() && !standing.text().isBlank() && pad.holds(standing.text()))
                .addObject("orders", standing)
                .addObject("opsheets", opsheets)
                .addObject("reminders", reminders(chair, situation))
                .addObject("petitions", preview.petitions())
                .addObject("forecast", preview.forecast())
                .addObject(
                        "verdict",
                        new Verdict(preview.findings(), pad.text().lines().toList()))
                .addObject("layout", pad.form().layout(preview.findings(), names, offered))
                .addObject(
                        "neighbours",
                        Neighbour.all(chair.seat(), commandPost.sideOrders(chair, standing.turn()), situation))
                .addObject(
                        "picture",
                        MapSheet.of(commandPost.map(chair))
                                .showing(situation, preview, chair.seat().id()));
    }

    /** What the rule system wants a commander to have before him as he writes. */
    private static List<String> reminders(Chair chair, Report situation) {
        String own = chair.seat().isOverall() ? "" : chair.seat().id();
        return situation.events().stream()
                .filter(news -> news.topic() == Observation.Topic.PLANS
                        && news.formation().equals(own))
                .map(Observation::text)
                .toList();
    }

    private static List<OpsheetStatus> ownOpsheets(Chair chair, Report situation) {
        return situation.opsheets().stream()
                .filter(opsheet -> opsheet.formation().equals(chair.seat().id()))
                .toList();
    }

    private SideView view(Chair chair) {
        return commandPost.view(chair).orElseThrow(Refusal::notFound);
    }
}
