package fieldpost.server.game.computer;

import fieldpost.engine.Appointment;
import fieldpost.engine.Battle;
import fieldpost.engine.ComputerOrders;
import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.DeadlineRepository;
import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameSeat;
import fieldpost.server.game.store.OrderBookService;
import fieldpost.simulation.ComputerSeats;
import fieldpost.simulation.ComputerSeats.Filled;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/**
 * Works out from a game's rows what the computer has yet to write. There is no list to fall out of step: orders that
 * rest on anything which has changed since are simply due again.
 */
@Service
public record ComputerTaskService(
        BattleService battles, OrderBookService orders, DeadlineRepository deadlines, Clock clock) {

    /** The stand-in thinks ahead of the deadline, since a turn that closed late would tell the enemy of an absence. */
    public static final Duration STAND_INS_LEAD = Duration.ofMinutes(10);

    public boolean anyIsDue(Game game) {
        return game.sides().stream().anyMatch(side -> next(game, side).isPresent());
    }

    /** Whether one of its own seats on that side has yet to write, or to write again. */
    public boolean isDueOn(Game game, String side) {
        return next(game, side).filter(task -> !task.isStandIn()).isPresent();
    }

    /**
     * The overall commander writes first, and on nothing that a person sends, so that his missions stay as they are for
     * the turn. Then come the players' openings, the other seats and the stand-in, each in the light of those before.
     */
    Optional<ComputerTask> next(Game game, String side) {
        List<Filled> filled = filled(game, side);
        boolean standsIn =
                game.hasStandIn() && deadlines.fallsBy(game, clock.instant().plus(STAND_INS_LEAD));
        if (!game.isBetweenTurns() || (filled.isEmpty() && !standsIn)) {
            return Optional.empty();
        }
        List<SeatOrders> standing = orders.standing(game, side);
        List<Filled> leader = leftToComputer(game, standing, true);
        List<Filled> openers = openers(game, side);
        List<Filled> followers =
                joined(leftToComputer(game, standing, false), standsIn ? absent(game, standing) : List.of());
        List<SeatOrders> stock = emptySeatsPlans(game, side);
        List<SeatOrders> led = joined(
                stock, standing.stream().filter(each -> each.seat().isOverall()).toList());
        List<SeatOrders> settled = standing.stream()
                .filter(each ->
                        followers.stream().noneMatch(writer -> writer.seat().equals(each.seat())))
                .toList();
        return firstDue(game, filled, leader, stock)
                .or(() -> firstDue(game, joined(filled, openers), openers, led))
                .or(() -> firstDue(game, filled, followers, settled));
    }

    /** What the computer would write if it had this person's seat too. */
    ComputerTask suggestion(Game game, Seat seat) {
        var filled = new Filled(seat, Appointment.Manner.FULL_STRENGTH);
        List<SeatOrders> colleagues = orders.standing(game, seat.side()).stream()
                .filter(each -> !each.seat().equals(seat) && !each.areAwaited())
                .toList();
        List<Filled> side = joined(filled(game, seat.side()), List.of(filled));
        return ComputerTask.of(battles.keyOfPresent(game), side, filled, OrderBookService.submissions(colleagues));
    }

    /** Reads all that the task needs, so that the thinking itself needs no transaction. */
    Supplier<ComputerOrders> prepare(Game game, ComputerTask task) {
        Battle<?> battle = battles.present(game);
        String side = task.seat().side();
        var seats = new ComputerSeats(battle.setup().system(), task.side(), ComputerSeats.whimsOf(game.seed(), side));
        return () -> seats.write(battle.view(side), task.filled(), task.colleagues());
    }

    private Optional<ComputerTask> firstDue(
            Game game, List<Filled> side, List<Filled> writers, List<SeatOrders> given) {
        List<SeatOrders> before = new ArrayList<>(given);
        for (Filled writer : writers) {
            var task = ComputerTask.of(battles.keyOfPresent(game), side, writer, OrderBookService.submissions(before));
            Optional<SeatOrders> written = orders.writtenOn(task.basis(), game, writer.seat());
            if (written.isEmpty()) {
                return Optional.of(task);
            }
            before.add(written.get());
        }
        return Optional.empty();
    }

    private List<SeatOrders> emptySeatsPlans(Game game, String side) {
        return game.seatsOf(side).stream()
                .filter(GameSeat::isEmpty)
                .flatMap(gameSeat -> orders.stock(game, gameSeat, game.turn()).stream())
                .toList();
    }

    private static List<Filled> leftToComputer(Game game, List<SeatOrders> standing, boolean overall) {
        return standing.stream()
                .filter(each -> OrderBookService.isLeftToComputer(game, each)
                        && each.seat().isOverall() == overall)
                .flatMap(each -> filled(game.seat(each.seat().id())))
                .toList();
    }

    private static List<Filled> openers(Game game, String side) {
        return game.seatsOf(side).stream()
                .filter(game::isOpenedByComputer)
                .map(gameSeat -> new Filled(gameSeat.seat(), Appointment.Manner.FULL_STRENGTH))
                .toList();
    }

    private static List<Filled> absent(Game game, List<SeatOrders> standing) {
        return standing.stream()
                .filter(each -> OrderBookService.isMissing(game, each))
                .map(each -> new Filled(each.seat(), Appointment.Manner.STAND_IN))
                .toList();
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static List<Filled> filled(Game game, String side) {
        return game.seatsOf(side).stream().flatMap(ComputerTaskService::filled).toList();
    }

    private static Stream<Filled> filled(GameSeat gameSeat) {
        return gameSeat.computer().map(manner -> new Filled(gameSeat.seat(), manner)).stream();
    }
}
