package fieldpost.server.game.command;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.GameSetup;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.MailedOrderText;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Words;
import fieldpost.server.Refusal;
import fieldpost.server.TypedText;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.PublishedTurn;
import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.SideKnowledge;
import fieldpost.server.game.computer.ComputerTaskService;
import fieldpost.server.game.journal.JournalService;
import fieldpost.server.game.letters.BoundaryRequestService;
import fieldpost.server.game.letters.PostscriptService;
import fieldpost.server.game.schedule.DeadlineService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.SeatEvent;
import fieldpost.server.game.store.SnapshotRepository;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** All that a seat can read and do. It hands out only what the seat's side may know. */
@Service
@Transactional(readOnly = true)
public class CommanderService {
    public static final int LONGEST_ORDERS = Submission.LONGEST;
    public static final Words IF_LONGER = say("refusal.orders-too-long");

    private final GameRepository games;
    private final BattleService battles;
    private final OrderBookService orders;
    private final SnapshotRepository snapshots;
    private final JournalService journal;
    private final DeadlineService deadlines;
    private final BoundaryRequestService boundaryRequests;
    private final ApplicationEventPublisher events;
    private final ComputerTaskService computer;

    CommanderService(
            GameRepository games,
            BattleService battles,
            OrderBookService orders,
            SnapshotRepository snapshots,
            JournalService journal,
            DeadlineService deadlines,
            BoundaryRequestService boundaryRequests,
            ApplicationEventPublisher events,
            ComputerTaskService computer) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.snapshots = snapshots;
        this.journal = journal;
        this.deadlines = deadlines;
        this.boundaryRequests = boundaryRequests;
        this.events = events;
        this.computer = computer;
    }

    /** For a page that asks much and changes nothing: in one transaction, the game's row is read only once. */
    public <T> T atOneSitting(Supplier<T> reading) {
        return reading.get();
    }

    public GameProgress progress(SeatAccess access) {
        return games.read(access.game()).progress();
    }

    public HexMap map(SeatAccess access) {
        return battles.setup(games.read(access.game())).scenario().map();
    }

    public Grammar grammar(SeatAccess access) {
        return battles.setup(games.read(access.game())).orders();
    }

    MailedOrderText readMail(SeatAccess access, Vocabulary known, int turn, String text) {
        GameSetup<?> setup = battles.setup(games.read(access.game()));
        return MailedOrderText.read(
                setup.system().orders(),
                setup.scenario().rules()::isOn,
                known,
                access.seat().id(),
                turn,
                text);
    }

    /** What the side knows as of the last published turn. A player has no view until he is briefed. */
    public Optional<SideView> view(SeatAccess access) {
        return known(access).map(SideKnowledge::view);
    }

    /** The same, with what is often asked of it. */
    public Optional<SideKnowledge> known(SeatAccess access) {
        Game game = games.read(access.game());
        return isBriefed(access, game)
                ? Optional.of(battles.known(game, access.seat().side()))
                : Optional.empty();
    }

    /** The side's report as it was sent; none until the turn is published. */
    public Optional<Report> report(SeatAccess access, int turn) {
        return published(access, turn).map(PublishedTurn::report);
    }

    /** The same, with the side's orders. */
    public Optional<PublishedTurn> published(SeatAccess access, int turn) {
        return progress(access).isPublished(turn)
                ? battles.published(access.game(), turn, access.seat().side())
                : Optional.empty();
    }

    /** What the last mail says of the dice's seed; nothing until the game has ended. */
    public Optional<Words> revealedSeed(SeatAccess access) {
        Game game = games.read(access.game());
        return game.phase() == GamePhase.ENDED ? Optional.of(PostscriptService.revealSeed(game)) : Optional.empty();
    }

    /** For the present turn. */
    public SeatOrders orders(SeatAccess access) {
        return orders(access, progress(access).turn());
    }

    public SeatOrders orders(SeatAccess access, int turn) {
        return sideOrders(access, turn).stream()
                .filter(standing -> standing.seat().equals(access.seat()))
                .findFirst()
                .orElseThrow();
    }

    /** The orders of every seat of the side, this one's too, for the present turn or an earlier one. */
    public List<SeatOrders> sideOrders(SeatAccess access, int turn) {
        Game game = games.read(access.game());
        if (turn < 0 || turn > game.turn() || !isBriefed(access, game)) {
            throw Refusal.notFound();
        }
        return ofSide(
                access,
                game.progress().isPublished(turn)
                        ? snapshots.inputs(game.id(), turn).orders()
                        : orders.standing(game, turn));
    }

    /** The side's orders for the present turn, were he to send this text now. */
    public List<Submission> sideOrdersWith(SeatAccess access, String text) {
        Game game = games.read(access.game());
        if (!isBriefed(access, game)) {
            throw Refusal.notFound();
        }
        return orders.with(game, access.seat(), text);
    }

    /** Whether a computer colleague's orders for the open turn are still to come, or to change. */
    public boolean awaitsComputer(SeatAccess access) {
        Game game = games.read(access.game());
        return game.phase() == GamePhase.OPEN
                && computer.isDueOn(game, access.seat().side());
    }

    /** The seat's refused orders, of whatever turn, until it sends others. */
    public Optional<RefusedOrders> draft(SeatAccess access) {
        return orders.draft(access);
    }

    /** The seat's own findings, and the whole side's plans, if this text were sent now. Stores nothing. */
    public OrderPreview check(SeatAccess access, String text) {
        return position(access).check(text);
    }

    public SeatPosition position(SeatAccess access) {
        Game game = games.read(access.game());
        if (!isBriefed(access, game)) {
            throw Refusal.notFound();
        }
        Seat seat = access.seat();
        GameSetup<?> setup = battles.setup(game);
        List<SeatOrders> side = sideOrders(access, game.turn());
        return new SeatPosition(
                seat,
                game.progress(),
                setup.scenario().map(),
                setup.orders(),
                battles.known(game, seat.side()),
                side,
                OrderBookService.with(game, side, seat, ""));
    }

    /**
     * Replaces the seat's orders for a turn.
     *
     * @param replacing the {@link SeatOrders#version} that the writer saw, or empty to replace whatever is there
     */
    @Transactional
    public OrdersReceipt submit(SeatAccess access, int turn, String typed, OptionalInt replacing) {
        if (TypedText.exceeds(typed, LONGEST_ORDERS)) {
            return new OrdersReceipt.Refused(Refusal.Kind.TOO_LONG, IF_LONGER);
        }
        String text = TypedText.clean(typed);
        Game game = games.lock(access);
        if (!game.progress().isOpen(turn)) {
            Words cause = say("refusal.turn-closed", turn, game.progress().standing());
            return refuse(game, access, turn, text, Refusal.Kind.OUT_OF_TURN, cause);
        }
        Optional<SeatOrders> present = orders.latest(game, access.seat(), turn);
        int version = present.map(SeatOrders::version).orElse(0);
        // A double click brings the same text with an old version, and overwrites nothing.
        boolean differs = present.filter(sent -> sent.text().equals(text)).isEmpty();
        if (differs && replacing.orElse(version) != version) {
            Words cause = say("refusal.other-orders");
            return refuse(game, access, turn, text, Refusal.Kind.REVISED, cause);
        }
        List<Submission> before =
                OrderBookService.submissions(orders.standing(game, access.seat().side()));
        orders.accept(access, turn, version + 1, text);
        deadlines.ordersCame(game, access);
        if (access.byReferee()) {
            journal.note(
                    game, "The referee sent orders for " + game.seat(access).title() + ".");
        }
        SideView view = viewOf(access, game);
        OrderPreview after = view.check(orders.with(game, access.seat(), text));
        boundaryRequests.tell(
                game, access.seat(), after.petitions(), () -> view.check(before).petitions());
        events.publishEvent(new SeatEvent(game, access.seat()));
        return new OrdersReceipt.Accepted(version + 1, forSeat(after, access).findings());
    }

    /** For orders that are refused before they are submitted. The caller holds the game's lock. */
    @Transactional
    void keepAsDraft(SeatAccess access, int turn, String text, Instant arrived) {
        Game game = games.read(access.game());
        orders.keepAsDraft(access, turn, text);
        deadlines.ordersCame(game, access);
        deadlines.mailWasRefused(game, access.seat(), turn, arrived);
    }

    private OrdersReceipt refuse(
            Game game, SeatAccess access, int turn, String text, Refusal.Kind cause, Words message) {
        orders.keepAsDraft(access, turn, text);
        deadlines.ordersCame(game, access);
        return new OrdersReceipt.Refused(cause, say("refusal.kept", message));
    }

    private static OrderPreview forSeat(OrderPreview preview, SeatAccess access) {
        return preview.forSeat(access.seat().id(), access.seat().isOverall());
    }

    private SideView viewOf(SeatAccess access, Game game) {
        return battles.known(game, access.seat().side()).view();
    }

    private static List<SeatOrders> ofSide(SeatAccess access, List<SeatOrders> all) {
        return all.stream()
                .filter(standing -> standing.seat().side().equals(access.seat().side()))
                .toList();
    }

    private static boolean isBriefed(SeatAccess access, Game game) {
        return access.byReferee() || game.phase() != GamePhase.PREPARING;
    }
}
