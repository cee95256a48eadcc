package fieldpost.server.game.turns;

import fieldpost.engine.Resolution;
import fieldpost.engine.view.GameResult;
import fieldpost.server.Refusal;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.computer.ComputerOrdersService;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.GameMailService;
import fieldpost.server.game.letters.NoticeService;
import fieldpost.server.game.letters.PostscriptService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.HouseRuleService;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.RulingRepository;
import fieldpost.server.game.store.RulingRow;
import fieldpost.server.game.store.Snapshot;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.game.store.TurnEvent;
import java.time.Clock;
import java.util.List;
import java.util.OptionalInt;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A turn's life: open, in review, published. Each step names its turn, and repeating one changes nothing. A step that
 * closes a turn begins its transaction only once the computer has written. */
@Service
public class TurnService {
    private final GameRepository games;
    private final BattleService battles;
    private final OrderBookService orders;
    private final RulingRepository rulings;
    private final SnapshotRepository snapshots;
    private final GameMailService gameMail;
    private final JournalService journal;
    private final Clock clock;
    private final ApplicationEventPublisher events;
    private final HouseRuleService houseRules;
    private final NoticeService noticeService;
    private final ComputerOrdersService computer;

    TurnService(
            GameRepository games,
            BattleService battles,
            OrderBookService orders,
            RulingRepository rulings,
            SnapshotRepository snapshots,
            GameMailService gameMail,
            JournalService journal,
            Clock clock,
            ApplicationEventPublisher events,
            HouseRuleService houseRules,
            NoticeService noticeService,
            ComputerOrdersService computer) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.rulings = rulings;
        this.snapshots = snapshots;
        this.gameMail = gameMail;
        this.journal = journal;
        this.clock = clock;
        this.events = events;
        this.houseRules = houseRules;
        this.noticeService = noticeService;
        this.computer = computer;
    }

    /** Mails the briefings, and opens turn 0 for the opening plans. */
    @Transactional
    public void brief(RefereeAccess desk) {
        Game game = games.lock(desk.game());
        if (!game.progress().isOpen(0)) {
            game.brief();
            journal.note(game, "The players were briefed.");
            events.publishEvent(new TurnEvent(TurnEvent.Kind.BEGAN, game));
            gameMail.sendLatest(game, game.seats());
        }
    }

    /** Takes turn 0 from wherever it stands to published. */
    public void start(RefereeAccess desk) {
        computer.whenWritten(desk.game(), this::start);
    }

    private void start(Game game) {
        if (game.phase() == GamePhase.PREPARING) {
            game.brief();
        }
        if (game.progress().isOpen(0)) {
            resolveAfresh(game, 0);
        }
        if (game.progress().isInReview(0)) {
            makeFinal(game, 0);
        }
    }

    /** Closes the turn, waiting for no player, and makes the referee's draft. Returns its revision. */
    public int resolve(RefereeAccess desk, int turn) {
        Game resolved = computer.whenWritten(desk.game(), game -> {
            if (!game.progress().isInReview(turn) && !game.refereesProgress().isInReview(turn)) {
                resolveAfresh(game, turn);
            }
        });
        return resolved.revision();
    }

    @Transactional
    public void reopen(RefereeAccess desk, int turn) {
        Game game = games.lock(desk.game());
        if (!game.progress().isOpen(turn)) {
            game.reopen(turn);
            discardUnpublished(game);
            journal.note(game, "The turn was reopened for orders, and its resolution discarded.");
            events.publishEvent(new TurnEvent(TurnEvent.Kind.REOPENED, game));
        }
    }

    /** Makes the draft final and mails it, unless a revision is named and the draft is another. */
    @Transactional
    public void publish(RefereeAccess desk, int turn, OptionalInt reviewed) {
        Game game = games.lock(desk.game());
        int revision = snapshots
                .revision(game.id(), turn)
                .orElseThrow(() -> game.progress().refusal("Turn " + turn + " cannot be published"));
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
        if (game.phase() == GamePhase.REVIEW) {
            play(game, game.reach());
        }
    }

    /** The caller holds the game's lock. */
    public void resolveAfresh(Game game, int turn) {
        play(game, turn)
                .standIns()
                .forEach(played -> journal.note(
                        game, PostscriptService.standInNews(game, played).toString()));
        events.publishEvent(new TurnEvent(TurnEvent.Kind.RESOLVED, game));
    }

    private Snapshot.Inputs play(Game game, int turn) {
        // Orders are settled when the turn closes; only rulings change in review.
        List<SeatOrders> standing = snapshots.revision(game.id(), turn).isPresent() && game.isBeingPlayed(turn)
                ? snapshots.inputs(game.id(), turn).orders()
                : orders.closing(game, turn);
        game.resolve(turn);
        var inputs = new Snapshot.Inputs(standing, rulings.inForce(game.id(), turn));
        Resolution<?> resolution = battles.beforeReach(game)
                .resolve(OrderBookService.submissions(standing), inputs.rulings())
                .resolution();
        snapshots.discardUnpublished(game.id(), turn);
        snapshots.save(new Snapshot(game, inputs, resolution));
        journal.note(game, "The turn was resolved (revision " + game.revision() + ").");
        return inputs;
    }

    public void makeFinal(Game game, int turn) {
        GameResult result = snapshots.result(game.id(), turn).orElse(null);
        boolean last = result != null;
        journal.note(game, "Revision " + game.revision() + " was published" + (last ? ", and the game ended." : "."));
        int known = game.turn();
        game.publish(turn, last);
        rulings.findByGameIdAndProvisionalTrueOrderById(game.id()).forEach(RulingRow::confirm);
        houseRules.changesBetween(game, known, game.turn()).forEach(change -> noticeService.pin(game, change));
        snapshots.markPublished(game.id(), clock.instant());
        events.publishEvent(new TurnEvent(TurnEvent.Kind.BEGAN, game));
        gameMail.sendLatest(game, game.seats());
        if (result != null) {
            events.publishEvent(new GameEndedEvent(game, result));
        }
    }
}
