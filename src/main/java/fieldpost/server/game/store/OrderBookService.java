package fieldpost.server.game.store;

import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** Every version of every seat's orders, and which of them count. */
@Service
public record OrderBookService(
        OrdersRepository rows,
        ComputerOrdersRepository computerRows,
        DeadlineRepository deadlines,
        BattleService battles,
        Clock clock) {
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

    /**
     * One for every seat: first those that sent nothing, then the others in the order in which they sent. The
     * computer's seats come last, since the later of two clashing orders takes the error, and it can still mend its own.
     */
    public List<SeatOrders> standing(Game game, int turn) {
        List<SeatOrders> sent = sent(game, turn);
        List<ComputerOrdersRow> written = computerRows.findByGameIdAndTurn(game.id(), turn);
        Stream<SeatOrders> unsent = game.seats().stream()
                .filter(gameSeat ->
                        sent.stream().noneMatch(orders -> orders.seat().equals(gameSeat.seat())))
                .map(gameSeat -> byDefault(game, gameSeat, turn, written));
        return Stream.concat(unsent, sent.stream())
                .sorted(Comparator.comparing(orders -> isLeftToComputer(game, orders)))
                .toList();
    }

    public SeatOrders standing(Game game, GameSeat gameSeat, int turn) {
        return latest(game, gameSeat.seat(), turn)
                .orElseGet(() -> byDefault(game, gameSeat, turn, computerRows.findByGameIdAndTurn(game.id(), turn)));
    }

    /** Of one side, for the present turn. */
    public List<SeatOrders> standing(Game game, String side) {
        return standing(game, game.turn()).stream()
                .filter(orders -> orders.seat().side().equals(side))
                .toList();
    }

    /** Those that are played if the turn closes now. Once the deadline has passed, the stand-in's come at the end. */
    public List<SeatOrders> closing(Game game, int turn) {
        List<SeatOrders> all = new ArrayList<>(standing(game, turn));
        if (game.hasStandIn() && deadlines.fallsBy(game, clock.instant())) {
            List<ComputerOrdersRow> written = computerRows.findByGameIdAndTurn(game.id(), turn);
            for (SeatOrders missing : List.copyOf(all)) {
                if (isMissing(game, missing)) {
                    among(written, missing.seat(), true).ifPresent(instead -> {
                        all.remove(missing);
                        all.add(instead);
                    });
                }
            }
        }
        return all;
    }

    /** His side's orders for the present turn, were he to send this text now. */
    public List<Submission> with(Game game, Seat sender, String text) {
        return with(game, standing(game, sender.side()), sender, text);
    }

    /** The same, given the orders that stand for his side. */
    public static List<Submission> with(Game game, List<SeatOrders> standing, Seat sender, String text) {
        List<SeatOrders> others = standing.stream()
                .filter(orders -> !orders.seat().equals(sender))
                .toList();
        List<Submission> all = new ArrayList<>(submissions(others));
        long later =
                others.stream().filter(orders -> isLeftToComputer(game, orders)).count();
        all.add(all.size() - (int) later, Submission.of(sender.id(), game.turn(), text));
        return all;
    }

    /** Whether these are of a computer's seat for which no person has sent any. */
    public static boolean isLeftToComputer(Game game, SeatOrders orders) {
        return !orders.wereSent() && game.seat(orders.seat().id()).computer().isPresent();
    }

    /** Whether these are of a player for whom nothing stands, not even a stock plan. */
    public static boolean isMissing(Game game, SeatOrders orders) {
        return orders.source() == SeatOrders.Source.NONE
                && game.seat(orders.seat().id()).player().isPresent();
    }

    /** The computer's orders for the present turn, unless it wrote them on another basis. */
    public Optional<SeatOrders> writtenOn(UUID basis, Game game, Seat seat) {
        return computerRows
                .findByGameIdAndTurnAndSeat(game.id(), game.turn(), seat.id())
                .filter(row -> row.restsOn(basis))
                .map(row -> row.asOrdersOf(seat));
    }

    /** In place of whatever the computer has written for that seat in the present turn. */
    public void acceptFromComputer(Game game, Seat seat, boolean standIn, UUID basis, String text) {
        Instant now = clock.instant();
        computerRows
                .findByGameIdAndTurnAndSeat(game.id(), game.turn(), seat.id())
                .ifPresentOrElse(
                        row -> row.rewrite(standIn, basis, text, now),
                        () -> computerRows.save(new ComputerOrdersRow(game, seat, standIn, basis, text, now)));
    }

    /** After a take-back: the computer wrote them for a position that may never come about. */
    public void dropComputersLaterOrders(Game game) {
        computerRows.deleteByGameIdAndTurnGreaterThan(game.id(), game.turn());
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

    /** The scenario's plan: for an empty seat, and in turn 0 for any. */
    public Optional<SeatOrders> stock(Game game, GameSeat gameSeat, int turn) {
        Seat seat = gameSeat.seat();
        return battles.setup(game)
                .scenario()
                .stockOrders()
                .find(seat.id(), turn)
                .filter(plan -> turn == 0 || gameSeat.isEmpty())
                .map(plan -> new SeatOrders(seat, turn, SeatOrders.Source.STOCK, 0, plan.text(), null));
    }

    private SeatOrders byDefault(Game game, GameSeat gameSeat, int turn, List<ComputerOrdersRow> written) {
        Seat seat = gameSeat.seat();
        Optional<SeatOrders> computers = among(written, seat, false);
        return gameSeat.computer().isPresent()
                ? computers.orElse(new SeatOrders(seat, turn, SeatOrders.Source.COMPUTER, 0, "", null))
                : computers
                        .or(() -> stock(game, gameSeat, turn))
                        .orElse(new SeatOrders(seat, turn, SeatOrders.Source.NONE, 0, "", null));
    }

    private static Optional<SeatOrders> among(List<ComputerOrdersRow> written, Seat seat, boolean standIn) {
        return written.stream()
                .filter(row -> row.isFor(seat, standIn))
                .findFirst()
                .map(row -> row.asOrdersOf(seat));
    }
}
