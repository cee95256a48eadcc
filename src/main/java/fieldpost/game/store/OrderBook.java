package fieldpost.game.store;

import fieldpost.engine.Seat;
import fieldpost.game.Chair;
import fieldpost.game.Draft;
import fieldpost.game.SeatOrders;
import fieldpost.orders.Submission;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Every version of every seat's orders, and which of them count. */
@Component
public class OrderBook {
    private final OrdersRepository rows;
    private final Battles battles;
    private final Clock clock;

    OrderBook(OrdersRepository rows, Battles battles, Clock clock) {
        this.rows = rows;
        this.battles = battles;
        this.clock = clock;
    }

    public void accept(Chair chair, int turn, int version, String text) {
        rows.save(new OrdersRow(chair, turn, version, text, clock.instant()));
    }

    public void keepAsDraft(Chair chair, int turn, String text) {
        rows.save(new OrdersRow(chair, turn, null, text, clock.instant()));
    }

    public Optional<Draft> draft(Chair chair) {
        return rows.findFirstByGameIdAndSeatOrderByIdDesc(
                        chair.game(), chair.seat().id())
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
                .filter(tenure ->
                        sent.stream().noneMatch(orders -> orders.seat().equals(tenure.seat())))
                .map(tenure -> byDefault(game, tenure, turn));
        return Stream.concat(unsent, sent.stream()).toList();
    }

    public SeatOrders standing(Game game, Tenure tenure, int turn) {
        return latest(game, tenure.seat(), turn).orElseGet(() -> byDefault(game, tenure, turn));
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

    private SeatOrders byDefault(Game game, Tenure tenure, int turn) {
        Seat seat = tenure.seat();
        return battles.setup(game)
                .scenario()
                .stockOrders()
                .find(seat.id(), turn)
                .filter(plan -> turn == 0 || tenure.isStandIn())
                .map(plan -> new SeatOrders(seat, turn, SeatOrders.Source.STOCK, 0, plan.text(), null))
                .orElseGet(() -> new SeatOrders(seat, turn, SeatOrders.Source.NONE, 0, "", null));
    }
}
