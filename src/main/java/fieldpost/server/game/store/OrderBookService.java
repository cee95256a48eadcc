package fieldpost.server.game.store;

import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Every version of every seat's orders, and which of them count. */
@Service
public record OrderBookService(OrdersRepository rows, BattleService battles, Clock clock) {
    public void accept(SeatAccess access, int turn, int version, String text) {
        rows.save(new OrdersRow(access, turn, version, text, clock.instant()));
    }

    public void keepAsDraft(SeatAccess access, int turn, String text) {
        rows.save(new OrdersRow(access, turn, null, text, clock.instant()));
    }

    public Optional<RefusedOrders> draft(SeatAccess access) {
        return rows.findFirstByGameIdAndSeatOrderByIdDesc(
                        access.game(), access.seat().id())
                .filter(OrdersRow::wasRefused)
                .map(OrdersRow::asDraft);
    }

    public Optional<SeatOrders> latest(Game game, Seat seat, int turn) {
        return sent(game, turn).stream()
                .filter(orders -> orders.seat().equals(seat))
                .findFirst();
    }

    /** One for every seat: first those that sent nothing, then the others in the order in which they sent. */
    public List<SeatOrders> standing(Game game, int turn) {
        List<SeatOrders> sent = sent(game, turn);
        Stream<SeatOrders> unsent = game.seats().stream()
                .filter(gameSeat ->
                        sent.stream().noneMatch(orders -> orders.seat().equals(gameSeat.seat())))
                .map(gameSeat -> byDefault(game, gameSeat, turn));
        return Stream.concat(unsent, sent.stream()).toList();
    }

    public SeatOrders standing(Game game, GameSeat gameSeat, int turn) {
        return latest(game, gameSeat.seat(), turn).orElseGet(() -> byDefault(game, gameSeat, turn));
    }

    /** What the umpire is handed. */
    public static List<Submission> submissions(List<SeatOrders> standing) {
        return standing.stream()
                .filter(orders -> orders.source() != SeatOrders.Source.NONE)
                .map(SeatOrders::submission)
                .toList();
    }

    public List<SeatOrders> sent(Game game, int turn) {
        return rows.findStanding(game.id(), turn).stream()
                .map(row -> row.asOrdersOf(game.seat(row.seat()).seat()))
                .toList();
    }

    private SeatOrders byDefault(Game game, GameSeat gameSeat, int turn) {
        Seat seat = gameSeat.seat();
        return battles.setup(game)
                .scenario()
                .stockOrders()
                .find(seat.id(), turn)
                .filter(plan -> turn == 0 || gameSeat.isStandIn())
                .map(plan -> new SeatOrders(seat, turn, SeatOrders.Source.STOCK, 0, plan.text(), null))
                .orElseGet(() -> new SeatOrders(seat, turn, SeatOrders.Source.NONE, 0, "", null));
    }
}
