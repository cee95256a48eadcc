package fieldpost.game.turns;

import fieldpost.engine.Resolution;
import fieldpost.fog.Result;
import fieldpost.game.Desk;
import fieldpost.game.Journal;
import fieldpost.game.Phase;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.campaigns.Standings;
import fieldpost.game.post.Dispatches;
import fieldpost.game.post.Noticeboard;
import fieldpost.game.schedule.Deadlines;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.HouseRuleService;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.RulingRepository;
import fieldpost.game.store.RulingRow;
import fieldpost.game.store.Snapshot;
import fieldpost.game.store.SnapshotRepository;
import java.time.Clock;
import java.util.List;
import java.util.OptionalInt;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A turn's life: open, in review, published. Each step names its turn, and repeating one changes nothing. */
@Service
@Transactional
public class Turns {
    private final GameRepository games;
    private final Battles battles;
    private final OrderBook orders;
    private final RulingRepository rulings;
    private final SnapshotRepository snapshots;
    private final Dispatches dispatches;
    private final Journal journal;
    private final Clock clock;
    private final Deadlines deadlines;
    private final Standings standings;
    private final HouseRuleService houseRules;
    private final Noticeboard noticeboard;

    Turns(
            GameRepository games,
            Battles battles,
            OrderBook orders,
            RulingRepository rulings,
            SnapshotRepository snapshots,
            Dispatches dispatches,
            Journal journal,
            Clock clock,
            Deadlines deadlines,
            Standings standings,
            HouseRuleService houseRules,
            Noticeboard noticeboard) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.rulings = rulings;
        this.snapshots = snapshots;
        this.dispatches = dispatches;
        this.journal = journal;
        this.clock = clock;
        this.deadlines = deadlines;
        this.standings = standings;
        this.houseRules = houseRules;
        this.noticeboard = noticeboard;
    }

    /** Mails the briefings, and opens turn 0 for the opening plans. */
    public void brief(Desk desk) {
        Game game = games.lock(desk.game());
        if (!game.progress().isOpen(0)) {
            game.brief();
            journal.note(game, "The players were briefed.");
            deadlines.turnBegan(game);
            dispatches.sendLatest(game, game.seats());
        }
    }

    /** Takes turn 0 from wherever it stands to published. */
    public void start(Desk desk) {
        Game game = games.lock(desk.game());
        if (game.progress().phase() == Phase.PREPARING) {
            game.brief();
        }
        if (game.progress().isOpen(0)) {
            resolveAfresh(game, 0);
        }
        if (game.progress().isInReview(0)) {
            makeFinal(game, 0);
        }
    }

    /** Closes the turn, waiting for nobody, and makes the referee's draft. Returns its revision. */
    public int resolve(Desk desk, int turn) {
        Game game = games.lock(desk.game());
        if (!game.progress().isInReview(turn) && !game.refereesProgress().isInReview(turn)) {
            resolveAfresh(game, turn);
        }
        return game.revision();
    }

    public void reopen(Desk desk, int turn) {
        Game game = games.lock(desk.game());
        if (!game.progress().isOpen(turn)) {
            game.reopen(turn);
            discardUnpublished(game);
            journal.note(game, "The turn was reopened for orders, and its resolution discarded.");
            deadlines.reopened(game);
        }
    }

    /** Makes the draft final and mails it, unless a revision is named and the draft is another. */
    public void publish(Desk desk, int turn, OptionalInt reviewed) {
        Game game = games.lock(desk.game());
        int revision = snapshots
                .revision(game.id(), turn)
                .orElseThrow(() -> Refusal.outOfTurn("Turn " + turn + " cannot be published", game.progress()));
        if (reviewed.orElse(revision) != revision) {
            throw new Refusal(
                    Refusal.Kind.REVISED,
                    "Turn %d was resolved again after you looked at it, and is now at revision %d. Review that one."
                            .formatted(turn, revision));
        }
        if (!game.progress().isPublished(turn)) {
            makeFinal(game, turn);
        }
    }

    /** Drops what was resolved of the open turn and beyond, and the rulings on turns that only a stretch had reached. */
    void discardUnpublished(Game game) {
        snapshots.discardUnpublished(game.id(), game.turn());
        for (RulingRow row : rulings.findByGameIdAndProvisionalTrueOrderById(game.id())) {
            row.withdraw();
            journal.note(
                    game, "Ruling withdrawn with its stretch: “" + row.ruling().text() + "”.");
        }
    }

    /** The time of publishing stays, since a late report would tell both sides that there was something to rule on. */
    void reviseIfInReview(Game game) {
        if (game.progress().phase() == Phase.REVIEW) {
            play(game, game.reach());
        }
    }

    public void resolveAfresh(Game game, int turn) {
        play(game, turn);
        deadlines.resolved(game);
    }

    private void play(Game game, int turn) {
        // Orders and stand-ins are settled when the turn closes; only rulings change in review.
        List<SeatOrders> standing = snapshots.revision(game.id(), turn).isPresent() && game.isBeingPlayed(turn)
                ? snapshots.inputs(game.id(), turn).orders()
                : orders.standing(game, turn);
        game.resolve(turn);
        var inputs = new Snapshot.Inputs(standing, rulings.inForce(game.id(), turn));
        Resolution<?> resolution = battles.beforeReach(game)
                .resolve(OrderBook.submissions(standing), inputs.rulings())
                .resolution();
        snapshots.discardUnpublished(game.id(), turn);
        snapshots.save(new Snapshot(game, inputs, resolution));
        journal.note(game, "The turn was resolved (revision " + game.revision() + ").");
    }

    public void makeFinal(Game game, int turn) {
        Result result = snapshots.truth(game.id(), turn).result();
        boolean last = result != null;
        journal.note(game, "Revision " + game.revision() + " was published" + (last ? ", and the game ended." : "."));
        int known = game.turn();
        game.publish(turn, last);
        rulings.findByGameIdAndProvisionalTrueOrderById(game.id()).forEach(RulingRow::confirm);
        houseRules.changesBetween(game, known, game.turn()).forEach(change -> noticeboard.pin(game, change));
        snapshots.markPublished(game.id(), clock.instant());
        deadlines.turnBegan(game);
        dispatches.sendLatest(game, game.seats());
        if (result != null) {
            standings.enter(game, result);
        }
    }
}
