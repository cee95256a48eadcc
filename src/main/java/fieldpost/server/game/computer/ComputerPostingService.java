package fieldpost.server.game.computer;

import static fieldpost.server.mail.LetterTexts.say;

import fieldpost.engine.ComputerOrders;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Words;
import fieldpost.server.TypedText;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.BoundaryRequestService;
import fieldpost.server.game.letters.GameMailService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.mail.OutboxService;
import java.util.List;
import org.springframework.stereotype.Service;

/** Stores what came of the computer's thinking, and tells whom it concerns. The caller holds the game's lock. */
@Service
record ComputerPostingService(
        OrderBookService orders,
        BattleService battles,
        BoundaryRequestService boundaryRequests,
        JournalService journal,
        GameMailService gameMail,
        OutboxService outbox) {

    /** A neighbour hears what it asks of him, as he would from a person. */
    void post(Game game, ComputerTask task, ComputerOrders written) {
        String side = task.seat().side();
        List<Submission> before = OrderBookService.submissions(orders.standing(game, side));
        orders.acceptFromComputer(game, task.seat(), task.isStandIn(), task.basis(), TypedText.clean(written.text()));
        List<Submission> after = OrderBookService.submissions(orders.standing(game, side));
        if (game.phase() == GamePhase.OPEN
                && !after.equals(before)
                && game.seatsOf(side).stream().anyMatch(GameSeat::getsMail)) {
            SideView view = battles.present(game).view(side);
            boundaryRequests.tell(
                    game,
                    task.seat(),
                    view.check(after).petitions(),
                    () -> view.check(before).petitions());
        }
    }

    /** Whatever it wrote earlier in the turn goes, since that rested on something else. The referee is mailed once a turn. */
    void goWithout(Game game, ComputerTask task, boolean outOfTime) {
        GameSeat gameSeat = game.seat(task.seat().id());
        ComputerOrders instead = orders.stock(game, gameSeat, game.turn())
                .map(plan ->
                        new ComputerOrders(List.of(say("computer.stock-plan").toString()), plan.text()))
                .orElse(new ComputerOrders(List.of(say("computer.standing").toString()), ""));
        post(game, task, instead);
        Words news = say(outOfTime ? "computer.late" : "computer.failed", gameSeat.title(), game.turn());
        journal.note(game, news.toString());
        String occasion = "computer " + game.turn() + " " + gameSeat.key();
        if (!outbox.hasPosted(game.id(), occasion)) {
            gameMail.callToDesk(
                    game, occasion, say("computer.failed.subject", game.turn()), List.of(news, say("computer.next")));
        }
    }
}
