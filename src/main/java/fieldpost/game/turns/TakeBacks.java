package fieldpost.game.turns;

import fieldpost.game.Desk;
import fieldpost.game.Refusal;
import fieldpost.game.post.Dispatches;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.schedule.Deadlines;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.SnapshotRepository;
import fieldpost.game.store.Typed;
import java.time.Clock;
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

    TakeBacks(
            GameRepository games,
            SnapshotRepository snapshots,
            Dispatches dispatches,
            Noticeboard noticeboard,
            Clock clock,
            Deadlines deadlines) {
        this.games = games;
        this.snapshots = snapshots;
        this.dispatches = dispatches;
        this.noticeboard = noticeboard;
        this.clock = clock;
        this.deadlines = deadlines;
    }

    /** The turn opens again with the orders that it had. Both sides read the reason. */
    public void takeBack(Desk desk, int turn, boolean newDice, String typedReason) {
        String reason = Typed.remark(typedReason);
        if (reason.isEmpty()) {
            throw Refusal.faulty("Give a reason: every player will ask for one.");
        }
        Game game = games.lock(desk.game());
        game.takeBack(turn, snapshots.revision(game.id(), turn).orElse(0), newDice);
        snapshots.discardUnpublished(game.id(), turn);
        snapshots.markTakenBack(game.id(), turn, clock.instant());
        dispatches.recallReports(game, turn);
        dispatches.renewTokens(game, turn);
        noticeboard.announce(
                game,
                "Turn " + turn + " is taken back",
                "The referee has taken back turn %d. Its report no longer holds, and the turn is open again with the orders that were sent for it. It will be resolved with %s. His reason: %s"
                        .formatted(turn, newDice ? "new dice" : "the same dice", reason));
        deadlines.takenBack(game);
    }
}
