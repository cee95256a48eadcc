package fieldpost.game.turns;

import fieldpost.game.Desk;
import fieldpost.game.Refusal;
import fieldpost.game.post.Dispatches;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.schedule.Deadlines;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.HouseRuleService;
import fieldpost.game.store.SnapshotRepository;
import fieldpost.game.store.Tenure;
import fieldpost.game.store.Typed;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Undoes the last published turn. What it said stays on record, and everyone is told. */
@Service
@Transactional
public class TakeBacks {
    private final GameRepository games;
    private final SnapshotRepository snapshots;
    private final Dispatches dispatches;
    private final Noticeboard noticeboard;
    private final Clock clock;
    private final Deadlines deadlines;
    private final Turns turns;
    private final HouseRuleService houseRules;

    TakeBacks(
            GameRepository games,
            SnapshotRepository snapshots,
            Dispatches dispatches,
            Noticeboard noticeboard,
            Clock clock,
            Deadlines deadlines,
            Turns turns,
            HouseRuleService houseRules) {
        this.games = games;
        this.snapshots = snapshots;
        this.dispatches = dispatches;
        this.noticeboard = noticeboard;
        this.clock = clock;
        this.deadlines = deadlines;
        this.turns = turns;
        this.houseRules = houseRules;
    }

    /** The turn opens again with the orders, rulings and house rules that it had. Both sides read the reason. */
    public void takeBack(Desk desk, int turn, boolean newDice, String typedReason) {
        String reason = Typed.remark(typedReason);
        if (reason.isEmpty()) {
            throw Refusal.faulty("Give a reason: every player will ask for one.");
        }
        Game game = games.lock(desk.game());
        int earlierInStretch = snapshots.covers(game.id(), turn).orElse(1) - 1;
        // These players were never mailed a report of the turn before.
        List<Tenure> unreported = game.seats().stream()
                .filter(tenure -> earlierInStretch > 0 || tenure.heldFrom() > turn)
                .toList();
        game.takeBack(turn, snapshots.revision(game.id(), turn).orElse(0), newDice);
        turns.discardUnpublished(game);
        snapshots.markTakenBack(game.id(), turn, clock.instant());
        if (earlierInStretch > 0) {
            snapshots.markEndOfStretch(game.id(), turn - 1, earlierInStretch);
        }
        dispatches.recallReports(game, turn);
        dispatches.renewTokens(game, turn);
        noticeboard.takeDown(game);
        noticeboard.announce(game, "Turn " + turn + " is taken back", announcement(game, newDice, reason));
        deadlines.takenBack(game);
        dispatches.sendLatest(game, unreported);
    }

    private String announcement(Game game, boolean newDice, String reason) {
        List<String> toCome =
                houseRules.changesBetween(game, game.turn(), game.progress().lastTurn());
        return "The referee has taken back turn %d. Its report no longer holds, and the turn is open again with the orders that were sent for it. It will be resolved with %s%s His reason: %s"
                .formatted(
                        game.turn(),
                        newDice ? "new dice" : "the same dice",
                        toCome.isEmpty() ? "." : ", under the house rules that it had. " + String.join(" ", toCome),
                        reason);
    }
}
