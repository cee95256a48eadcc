package fieldpost.server.game.schedule;

import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.server.game.store.OrdersRepository;
import fieldpost.server.game.store.UnsentOrdersRepository;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Who is keeping up with a game. Only the referee may know: it would tell a side how its enemy is doing. */
@Service
@Transactional(readOnly = true)
public class AttendanceService {
    private final GameRepository games;
    private final OrderBookService orders;
    private final OrdersRepository rows;
    private final UnsentOrdersRepository unsent;

    /**
     * The present player's record in a seat.
     *
     * @param asked the published turns that he could have sent orders for
     * @param lately how many of the last he missed in a row
     * @param heardAt when he last sent orders or a message, from any of his seats
     */
    public record Attendance(
            int asked, int missed, int lately, @Nullable Instant heardAt) {
        public boolean drifting() {
            return lately >= 2;
        }
    }

    AttendanceService(
            GameRepository games, OrderBookService orders, OrdersRepository rows, UnsentOrdersRepository unsent) {
        this.games = games;
        this.orders = orders;
        this.rows = rows;
        this.unsent = unsent;
    }

    /** By the id of each seat that has a player. */
    public Map<String, Attendance> of(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return held(game).collect(Collectors.toMap(gameSeat -> gameSeat.key(), gameSeat -> of(game, gameSeat)));
    }

    /** The ids of the seats whose last mail had faults, and who have sent nothing since. */
    public List<String> stillToMend(RefereeAccess desk) {
        Game game = games.read(desk.game());
        return sent(game)
                .filter(each -> unsent.hasUnfinishedMail(game.id(), each))
                .map(each -> each.seat().id())
                .toList();
    }

    /** Nobody is asked for the later turns of a stretch, and the opening has its stock plan. */
    Attendance of(Game game, GameSeat gameSeat) {
        List<Boolean> sent = rows.findAttendance(game.id(), gameSeat.key(), Math.max(1, gameSeat.heldFrom()));
        int lately = sent.contains(true) ? sent.indexOf(true) : sent.size();
        return new Attendance(sent.size(), Collections.frequency(sent, false), lately, gameSeat.heardAt());
    }

    /** The seats whose players have sent nothing for the present turn. "No change" is something. */
    List<GameSeat> silent(Game game) {
        List<Seat> sent = sent(game).map(SeatOrders::seat).toList();
        return held(game).filter(gameSeat -> !sent.contains(gameSeat.seat())).toList();
    }

    /** When the last orders came, if every player has sent some. A game without players is never ready. */
    Optional<Instant> readySince(Game game) {
        boolean allConfirmed =
                game.seats().stream().allMatch(gameSeat -> gameSeat.awaited().isEmpty());
        return allConfirmed && held(game).findAny().isPresent() && silent(game).isEmpty()
                ? sent(game).flatMap(each -> Stream.ofNullable(each.sentAt())).max(Comparator.naturalOrder())
                : Optional.empty();
    }

    boolean hasOrders(Game game) {
        return sent(game).findAny().isPresent();
    }

    private Stream<SeatOrders> sent(Game game) {
        return orders.sent(game, game.turn()).stream();
    }

    private static Stream<GameSeat> held(Game game) {
        return game.seats().stream().filter(gameSeat -> gameSeat.player().isPresent());
    }
}
