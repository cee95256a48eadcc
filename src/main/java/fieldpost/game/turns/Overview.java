package fieldpost.game.turns;

import fieldpost.account.Account;
import fieldpost.engine.Battle;
import fieldpost.engine.Ruling;
import fieldpost.engine.Seat;
import fieldpost.engine.Setup;
import fieldpost.engine.Truth;
import fieldpost.fog.Report;
import fieldpost.game.Desk;
import fieldpost.game.Progress;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.post.Dispatches;
import fieldpost.game.store.Battles;
import fieldpost.game.store.Game;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.OrderBook;
import fieldpost.game.store.Snapshot;
import fieldpost.game.store.SnapshotRepository;
import fieldpost.outbox.Letter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** What only the referee may read: both sides, and the truth. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class Overview {
    private final GameRepository games;
    private final Battles battles;
    private final OrderBook orders;
    private final SnapshotRepository snapshots;
    private final Dispatches dispatches;

    /**
     * A seat in the present turn.
     *
     * @param player an address, or null for the stand-in
     * @param awaited in an imported game, who held the seat and is yet to be confirmed
     */
    public record SeatState(
            SeatOrders orders,
            @Nullable String player,
            @Nullable String awaited) {
        public Seat seat() {
            return orders.seat();
        }
    }

    /** A resolved turn, published or not. */
    public record Resolved(int revision, Truth truth, List<SeatOrders> orders, List<Ruling> rulings) {}

    Overview(
            GameRepository games,
            Battles battles,
            OrderBook orders,
            SnapshotRepository snapshots,
            Dispatches dispatches) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.snapshots = snapshots;
        this.dispatches = dispatches;
    }

    public Progress progress(Desk desk) {
        return games.read(desk.game()).refereesProgress();
    }

    public Setup<?> setup(Desk desk) {
        return battles.setup(games.read(desk.game()));
    }

    /** The battle from which the turn before him begins. */
    public Battle<?> battle(Desk desk) {
        return battles.beforeReach(games.read(desk.game()));
    }

    /** In the scenario's order. */
    public List<SeatState> seats(Desk desk) {
        Game game = games.read(desk.game());
        List<SeatOrders> standing = orders.standing(game, game.turn());
        return game.seats().stream()
                .map(tenure -> new SeatState(
                        standing.stream()
                                .filter(each -> each.seat().equals(tenure.seat()))
                                .findFirst()
                                .orElseThrow(),
                        tenure.player().map(Account::email).orElse(null),
                        tenure.awaited().orElse(null)))
                .toList();
    }

    public Resolved resolved(Desk desk, int turn) {
        Snapshot.Inputs inputs = snapshots.inputs(desk.game(), turn);
        return new Resolved(
                snapshots.revision(desk.game(), turn).orElseThrow(),
                snapshots.truth(desk.game(), turn),
                inputs.orders(),
                inputs.rulings());
    }

    /** A seat's report of a resolved turn, as it is mailed. */
    public Letter letter(Desk desk, int turn, String seat) {
        Game game = games.read(desk.game());
        return dispatches.report(game, game.seat(seat).seat(), turn);
    }

    /** Each side's report of a resolved turn, in the scenario's order. */
    public List<Report> reports(Desk desk, int turn) {
        return setup(desk).scenario().sides().stream()
                .map(side -> snapshots.report(desk.game(), turn, side.id()).orElseThrow(Refusal::notFound))
                .toList();
    }
}
