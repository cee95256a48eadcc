package fieldpost.server.game.turns;

import fieldpost.engine.Appointment;
import fieldpost.engine.Battle;
import fieldpost.engine.GameSetup;
import fieldpost.engine.Ruling;
import fieldpost.engine.Truth;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Report;
import fieldpost.server.Refusal;
import fieldpost.server.account.Account;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.letters.GameMailService;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.Snapshot;
import fieldpost.server.game.store.SnapshotRepository;
import fieldpost.server.mail.Letter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** What only the referee may read: both sides, and the truth. */
@Service
@Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
public class RefereeViewService {
    private final GameRepository games;
    private final BattleService battles;
    private final OrderBookService orders;
    private final SnapshotRepository snapshots;
    private final GameMailService gameMail;

    /**
     * A seat in the present turn.
     *
     * @param player an address, or null if no person holds it
     * @param awaited in an imported game, who held the seat and is yet to be confirmed
     * @param computer how the computer plays it, if it has it
     */
    public record SeatState(
            SeatOrders orders,
            @Nullable String player,
            @Nullable String awaited,
            Appointment.@Nullable Manner computer) {
        public boolean isEmpty() {
            return player == null && awaited == null && computer == null;
        }

        public Seat seat() {
            return orders.seat();
        }
    }

    /** A resolved turn, published or not. */
    public record Resolved(int revision, Truth truth, List<SeatOrders> orders, List<Ruling> rulings) {}

    RefereeViewService(
            GameRepository games,
            BattleService battles,
            OrderBookService orders,
            SnapshotRepository snapshots,
            GameMailService gameMail) {
        this.games = games;
        this.battles = battles;
        this.orders = orders;
        this.snapshots = snapshots;
        this.gameMail = gameMail;
    }

    public GameProgress progress(RefereeAccess desk) {
        return games.read(desk.game()).refereesProgress();
    }

    public GameSetup<?> setup(RefereeAccess desk) {
        return battles.setup(games.read(desk.game()));
    }

    /** The battle from which the turn before him begins. */
    public Battle<?> battle(RefereeAccess desk) {
        return battles.beforeReach(games.read(desk.game()));
    }

    /** In the scenario's order. */
    public List<SeatState> seats(RefereeAccess desk) {
        Game game = games.read(desk.game());
        List<SeatOrders> standing = orders.standing(game, game.turn());
        return game.seats().stream()
                .map(gameSeat -> new SeatState(
                        standing.stream()
                                .filter(each -> each.seat().equals(gameSeat.seat()))
                                .findFirst()
                                .orElseThrow(),
                        gameSeat.player().map(Account::email).orElse(null),
                        gameSeat.awaited().orElse(null),
                        gameSeat.computer().orElse(null)))
                .toList();
    }

    public Resolved resolved(RefereeAccess desk, int turn) {
        Snapshot.Inputs inputs = snapshots.inputs(desk.game(), turn);
        return new Resolved(
                snapshots.revision(desk.game(), turn).orElseThrow(),
                snapshots.truth(desk.game(), turn),
                inputs.orders(),
                inputs.rulings());
    }

    /** A seat's report of a resolved turn, as it is mailed. */
    public Letter letter(RefereeAccess desk, int turn, String seat) {
        Game game = games.read(desk.game());
        return gameMail.report(game, game.seat(seat).seat(), turn);
    }

    /** Each side's report of a resolved turn, in the scenario's order. */
    public List<Report> reports(RefereeAccess desk, int turn) {
        return setup(desk).scenario().sides().stream()
                .map(side -> snapshots.report(desk.game(), turn, side.id()).orElseThrow(Refusal::notFound))
                .toList();
    }
}
