package fieldpost.server.game.letters;

import static fieldpost.server.mail.LetterTexts.say;
import static fieldpost.server.mail.LetterTexts.sentences;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.OrderTemplate;
import fieldpost.engine.orders.Syntax;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.render.report.ReportPostscript;
import fieldpost.server.account.SiteAddress;
import fieldpost.server.game.DebriefingAccess;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.DeadlineRepository;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.game.store.UnsentOrdersRepository;
import fieldpost.server.mail.OutboxService;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** What follows a mailed report: the call for orders or the farewell, and notes on how the turn was ordered. */
@Service
public record PostscriptService(
        OutboxService outbox,
        SiteAddress site,
        BattleService battles,
        SnapshotRepository snapshots,
        DeadlineRepository deadlines,
        OrderBookService orders,
        UnsentOrdersRepository unsent) {
    ReportPostscript farewell(Game game, Seat seat, int turn) {
        // While the last turn is only in review, a ruling may yet let the game go on.
        Words dice = game.progress().isPublished(turn) ? revealSeed(game) : say("seed.withheld");
        return postscript(
                game,
                seat,
                DebriefingAccess.path(game.id()),
                say("button.debriefing"),
                Stream.concat(standInNotes(game, seat, turn), Stream.of(dice)).toList());
    }

    public static Words revealSeed(Game game) {
        return say(
                game.isSolo() ? "seed.solo" : "seed.revealed",
                game.seed().hex(),
                game.seed().hash());
    }

    ReportPostscript callForOrders(Game game, Seat seat, int turn) {
        if (game.progress().isInReview(turn)) {
            return postscript(
                    game,
                    seat,
                    SeatAccess.path(game.id(), seat.id()),
                    say("report.to-seat"),
                    List.of(say("report.closed", turn)));
        }
        String how = say(outbox.takesReplies() ? "report.reply" : "report.no-reply")
                .in(game.seat(seat.id()).language());
        Optional<Words> deadline = deadlines.dueFor(game, seat, turn);
        Words label = deadline.map(due -> say("report.give-orders-by", turn, due))
                .orElseGet(() -> say("report.give-orders", turn));
        return postscript(
                        game,
                        seat,
                        SeatAccess.path(game.id(), seat.id()),
                        label,
                        turn == 0 ? stockPlanNote(game, seat) : missedTurnNotes(game, seat, turn - 1))
                .dueBy(deadline.map(due -> due.in(game.seat(seat.id()).language()))
                        .orElse(""))
                .withTemplate(how, template(game, seat, turn));
    }

    String template(Game game, Seat seat, int turn) {
        Grammar offered = battles.setup(game).orders().inTurn(turn, isOfUse(game, seat, turn));
        return OrderTemplate.of(
                offered,
                seat.id(),
                writer(game, seat, turn),
                turn,
                game.seat(seat.id()).language());
    }

    /** Later mail is a whole reference: a reply may cancel what an earlier reply of that turn has ordered. */
    private Predicate<Syntax> isOfUse(Game game, Seat seat, int turn) {
        if (turn > 0) {
            return statement -> true;
        }
        SideView view = battles.known(game, seat.side()).view();
        return statement -> view.hasUseFor(seat.id(), statement);
    }

    /** Only turn 0 can have a set-up, so later mail need not open the battle. */
    private Grammar.Writer writer(Game game, Seat seat, int turn) {
        if (turn == 0) {
            return battles.known(game, seat.side()).situation().writerAt(seat.id());
        }
        return seat.isOverall() ? Grammar.Writer.OVERALL : Grammar.Writer.FORMATION;
    }

    private List<Words> missedTurnNotes(Game game, Seat seat, int reported) {
        int asked = snapshots.firstOfStretch(game.id(), reported);
        Stream<Words> draft = unsent.hasDraft(game.id(), orders.standing(game, game.seat(seat.id()), asked))
                ? Stream.of(say("report.draft", asked))
                : Stream.empty();
        return Stream.concat(standInNotes(game, seat, reported), draft).toList();
    }

    private Stream<Words> standInNotes(Game game, Seat seat, int reported) {
        return snapshots.inputs(game.id(), snapshots.firstOfStretch(game.id(), reported)).standIns().stream()
                .filter(played -> played.seat().equals(seat))
                .map(played -> say("stand-in.player", played.turn(), inBrief(played)));
    }

    /** For the referee. */
    public static Words standInNews(Game game, SeatOrders standIn) {
        return say("stand-in.referee", game.seat(standIn.seat().id()).title(), inBrief(standIn));
    }

    /** What the stand-in did and why. Its orders in full are on the pages. */
    private static Words inBrief(SeatOrders standIn) {
        Words did = say(standIn.statements().isEmpty() ? "stand-in.no-change" : "stand-in.wrote");
        return standIn.reasons().isEmpty() ? did : say("stand-in.reasons", did, String.join(" ", standIn.reasons()));
    }

    private List<Words> stockPlanNote(Game game, Seat seat) {
        boolean computers = game.isOpenedByComputer(game.seat(seat.id()));
        if (!computers
                && battles.setup(game)
                        .scenario()
                        .stockOrders()
                        .find(seat.id(), 0)
                        .isEmpty()) {
            return List.of();
        }
        return List.of(sentences(
                say(computers ? "report.computers-plan" : "report.stock-plan"),
                outbox.takesReplies() ? say("report.reply-amends") : Words.NONE));
    }

    /** Its links sign nobody in, so a report can be forwarded. */
    private ReportPostscript postscript(Game game, Seat seat, String page, Words next, List<Words> notes) {
        Language language = game.seat(seat.id()).language();
        return new ReportPostscript(
                site.url(page),
                next.in(language),
                site.url("/games/" + game.id() + "/rules"),
                Stream.concat(DoubleRoles.of(game).stream(), notes.stream())
                        .map(note -> note.in(language))
                        .toList());
    }
}
