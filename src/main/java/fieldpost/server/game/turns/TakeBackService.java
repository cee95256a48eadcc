package fieldpost.server.game.turns;

import static fieldpost.server.mail.LetterTexts.say;
import static fieldpost.server.mail.LetterTexts.sentences;

import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.letters.GameMailService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.HouseRuleService;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.game.store.TurnEvent;
import java.time.Clock;
import java.util.List;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Undoes the last published turn. What it said stays on record, and everyone is told. */
@Service
@Transactional
public class TakeBackService {
    private final GameRepository games;
    private final SnapshotRepository snapshots;
    private final GameMailService gameMail;
    private final NoticeService noticeService;
    private final Clock clock;
    private final ApplicationEventPublisher events;
    private final TurnService turns;
    private final HouseRuleService houseRules;
    private final OrderBookService orders;

    TakeBackService(
            GameRepository games,
            SnapshotRepository snapshots,
            GameMailService gameMail,
            NoticeService noticeService,
            Clock clock,
            ApplicationEventPublisher events,
            TurnService turns,
            HouseRuleService houseRules,
            OrderBookService orders) {
        this.games = games;
        this.snapshots = snapshots;
        this.gameMail = gameMail;
        this.noticeService = noticeService;
        this.clock = clock;
        this.events = events;
        this.turns = turns;
        this.houseRules = houseRules;
        this.orders = orders;
    }

    /** The turn opens again with the orders, rulings and house rules that it had. Both sides read the reason. */
    public void takeBack(RefereeAccess desk, int turn, boolean newDice, String typedReason) {
        String reason = TypedText.remark(typedReason);
        if (reason.isEmpty()) {
            throw Refusal.faulty("Give a reason: every player will ask for one.");
        }
        Game game = games.lock(desk.game());
        int earlierInStretch = snapshots.covers(game.id(), turn).orElse(1) - 1;
        // These players were never mailed a report of the turn before.
        List<GameSeat> unreported = game.seats().stream()
                .filter(gameSeat -> earlierInStretch > 0 || gameSeat.heldFrom() > turn)
                .toList();
        game.takeBack(turn, snapshots.revision(game.id(), turn).orElse(0), newDice);
        turns.discardUnpublished(game);
        orders.dropComputersLaterOrders(game);
        snapshots.markTakenBack(game.id(), turn, clock.instant());
        if (earlierInStretch > 0) {
            snapshots.markEndOfStretch(game.id(), turn - 1, earlierInStretch);
        }
        gameMail.recallReports(game, turn);
        gameMail.renewTokens(game, turn);
        noticeService.takeDown(game);
        noticeService.announce(game, say("taken-back.subject", turn), announcement(game, newDice, reason));
        events.publishEvent(new TurnEvent(TurnEvent.Kind.TAKEN_BACK, game));
        gameMail.sendLatest(game, unreported);
    }

    private Words announcement(Game game, boolean newDice, String reason) {
        List<Words> toCome =
                houseRules.changesBetween(game, game.turn(), game.progress().lastTurn());
        return sentences(
                say("taken-back.text", game.turn()),
                say(toCome.isEmpty() ? "taken-back.dice" : "taken-back.dice-and-rules", newDice),
                sentences(toCome.toArray(Words[]::new)),
                say("taken-back.reason", reason));
    }
}
