package fieldpost.game.command;

import fieldpost.engine.Setup;
import fieldpost.fog.Preview;
import fieldpost.fog.Report;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Draft;
import fieldpost.game.Journal;
import fieldpost.game.Phase;
import fieldpost.game.Progress;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.post.Dispatches;
import fieldpost.game.schedule.Deadlines;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.SnapshotRepository;
import fieldpost.game.store.Typed;
import fieldpost.map.HexMap;
import fieldpost.orders.Addendum;
import fieldpost.orders.Grammar;
import fieldpost.orders.Submission;
import fieldpost.orders.Vocabulary;
import fieldpost.rulebook.Finding;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** All that a seat can read and do. It hands out only what the seat's side may know. */
@Service
@Transactional(readOnly = true)
public class CommandPost {
    public static final int LONGEST_ORDERS = Submission.LONGEST;

    private final GameRepository games;
    private final Battles battles;
    private final OrderBook orders;
    private final SnapshotRepository snapshots;
    private final Journal journal;
    private final Deadlines deadlines;
    private final Petitioner petitioner;

    CommandPost(
            GameRepository games,
            Battles battles,
            OrderBook orders,
            SnapshotRepository snapshots,
            Journal journal,
            Deadlines deadlines,
            Petitioner petitioner) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.snapshots = snapshots;
        this.journal = journal;
        this.deadlines = deadlines;
        this.petitioner = petitioner;
    }

    /** For a page that asks much and changes nothing: in one transaction, the game's row is read only once. */
    public <T> T atOneSitting(Supplier<T> reading) {
        return reading.get();
    }

    public Progress progress(Chair chair) {
        return games.read(chair.game()).progress();
    }

    public HexMap map(Chair chair) {
        return battles.setup(games.read(chair.game())).scenario().map();
    }

    public Grammar grammar(Chair chair) {
        return battles.setup(games.read(chair.game())).orders();
    }

    Addendum readMail(Chair chair, Vocabulary known, int turn, String text) {
        Setup<?> setup = battles.setup(games.read(chair.game()));
        return Addendum.read(
                setup.system().orders(),
                setup.scenario().rules()::isOn,
                known,
                chair.seat().id(),
                turn,
                text);
    }

    /** What the side knows as of the last published turn. A player has no view until he is briefed. */
    public Optional<SideView> view(Chair chair) {
        Game game = games.read(chair.game());
        return isBriefed(chair, game) ? Optional.of(viewOf(chair, game)) : Optional.empty();
    }

    /** The side's report as it was sent; none until the turn is published. */
    public Optional<Report> report(Chair chair, int turn) {
        return progress(chair).isPublished(turn)
                ? battles.publishedReport(chair.game(), turn, chair.seat().side())
                : Optional.empty();
    }

    /** What the last mail says of the dice's seed; nothing until the game has ended. */
    public Optional<String> revealedSeed(Chair chair) {
        Game game = games.read(chair.game());
        return game.progress().phase() == Phase.ENDED ? Optional.of(Dispatches.revealSeed(game)) : Optional.empty();
    }

    /** For the present turn. */
    public SeatOrders orders(Chair chair) {
        return orders(chair, progress(chair).turn());
    }

    public SeatOrders orders(Chair chair, int turn) {
        return sideOrders(chair, turn).stream()
                .filter(standing -> standing.seat().equals(chair.seat()))
                .findFirst()
                .orElseThrow();
    }

    /** The orders of every seat of the side, this one's too, for the present turn or an earlier one. */
    public List<SeatOrders> sideOrders(Chair chair, int turn) {
        Game game = games.read(chair.game());
        if (turn < 0 || turn > game.turn() || !isBriefed(chair, game)) {
            throw Refusal.notFound();
        }
        return ofSide(
                chair,
                game.progress().isPublished(turn)
                        ? snapshots.inputs(game.id(), turn).orders()
                        : orders.standing(game, turn));
    }

    /** The seat's refused orders, of whatever turn, until it sends others. */
    public Optional<Draft> draft(Chair chair) {
        return orders.draft(chair);
    }

    /** The seat's own findings, and the whole side's plans, if this text were sent now. Stores nothing. */
    public Preview check(Chair chair, String text) {
        Game game = games.read(chair.game());
        if (!isBriefed(chair, game)) {
            throw Refusal.notFound();
        }
        return Typed.exceeds(text, LONGEST_ORDERS)
                ? Preview.of(
                        List.of(Finding.unreadable(
                                chair.seat().id(), 1, tooLong().message())),
                        viewOf(chair, game).situation().units())
                : preview(chair, game, Typed.clean(text));
    }

    /**
     * Replaces the seat's orders for a turn.
     *
     * @param replacing the {@link SeatOrders#version} that the writer saw, or empty to replace whatever is there
     */
    @Transactional
    public Receipt submit(Chair chair, int turn, String typed, OptionalInt replacing) {
        if (Typed.exceeds(typed, LONGEST_ORDERS)) {
            return tooLong();
        }
        String text = Typed.clean(typed);
        Game game = games.lock(chair.game());
        if (!chair.stillHolds(game)) {
            throw Refusal.notFound();
        }
        if (!game.progress().isOpen(turn)) {
            String cause = "Orders for turn " + turn + " cannot be taken, because "
                    + game.progress().standing() + ".";
            return refuse(game, chair, turn, text, Receipt.Cause.TURN_NOT_OPEN, cause);
        }
        Optional<SeatOrders> present = orders.latest(game, chair.seat(), turn);
        int version = present.map(SeatOrders::version).orElse(0);
        // A double click brings the same text with an old version, and overwrites nothing.
        boolean differs = present.filter(sent -> sent.text().equals(text)).isEmpty();
        if (differs && replacing.orElse(version) != version) {
            String cause = "Other orders were sent for this seat since you last saw them, and those stand.";
            return refuse(game, chair, turn, text, Receipt.Cause.OVERTAKEN, cause);
        }
        List<Submission> before = standingOfSide(chair, game);
        orders.accept(chair, turn, version + 1, text);
        deadlines.ordersCame(game, chair);
        if (chair.byReferee()) {
            journal.note(
                    game,
                    "The referee sent orders for "
                            + game.seat(chair.seat().id()).title() + ".");
        }
        SideView view = viewOf(chair, game);
        Preview after = view.check(with(before, chair, game, text));
        petitioner.tell(
                game, chair.seat(), after.petitions(), () -> view.check(before).petitions());
        return new Receipt.Accepted(version + 1, forSeat(after, chair).findings());
    }

    /** For orders that are refused before they are submitted. The caller holds the game's lock. */
    @Transactional
    void keepAsDraft(Chair chair, int turn, String text, Instant arrived) {
        Game game = games.read(chair.game());
        orders.keepAsDraft(chair, turn, text);
        deadlines.ordersCame(game, chair);
        deadlines.mailWasRefused(game, chair.seat(), turn, arrived);
    }

    private Receipt refuse(Game game, Chair chair, int turn, String text, Receipt.Cause cause, String message) {
        orders.keepAsDraft(chair, turn, text);
        deadlines.ordersCame(game, chair);
        return new Receipt.Refused(cause, message + " Your text is kept as a draft.");
    }

    private static Receipt.Refused tooLong() {
        return new Receipt.Refused(Receipt.Cause.TOO_LONG, "Orders may be 256 KB long. Shorten these.");
    }

    private Preview preview(Chair chair, Game game, String text) {
        return forSeat(viewOf(chair, game).check(with(standingOfSide(chair, game), chair, game, text)), chair);
    }

    private List<Submission> standingOfSide(Chair chair, Game game) {
        return OrderBook.submissions(ofSide(chair, orders.standing(game, game.turn())));
    }

    /** His text comes last, as the latest sent. */
    private static List<Submission> with(List<Submission> side, Chair chair, Game game, String text) {
        String seat = chair.seat().id();
        List<Submission> all = new ArrayList<>(side);
        all.removeIf(submission -> submission.seat().equals(seat));
        all.add(Submission.of(seat, game.turn(), text));
        return all;
    }

    private static Preview forSeat(Preview preview, Chair chair) {
        return preview.forSeat(chair.seat().id(), chair.seat().isOverall());
    }

    private SideView viewOf(Chair chair, Game game) {
        return battles.present(game).view(chair.seat().side());
    }

    private static List<SeatOrders> ofSide(Chair chair, List<SeatOrders> all) {
        return all.stream()
                .filter(standing -> standing.seat().side().equals(chair.seat().side()))
                .toList();
    }

    private static boolean isBriefed(Chair chair, Game game) {
        return chair.byReferee() || game.progress().phase() != Phase.PREPARING;
    }
}
