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

    /** Its seats write in the scenario's order, and the stand-in after them, each in the light of those before. */
    Optional<ComputerTask> next(Game game, String side) {
        List<ComputerSeats.Filled> filled = filled(game, side);
        boolean standsIn =
                game.hasStandIn() && deadlines.fallsBy(game, clock.instant().plus(STAND_INS_LEAD));
        if (!game.isBetweenTurns() || (filled.isEmpty() && !standsIn)) {
            return Optional.empty();
        }
        List<SeatOrders> standing = orders.standing(game, side);
        List<ComputerSeats.Filled> writers = writers(game, standing, standsIn);
        List<SeatOrders> before = new ArrayList<>(standing);
        before.removeIf(
                each -> writers.stream().anyMatch(writer -> writer.seat().equals(each.seat())));
        String position = battles.keyOfPresent(game);
        for (ComputerSeats.Filled writer : writers) {
            List<SeatOrders> colleagues = leads(writer) ? stockPlans(game, side) : before;
            var task = ComputerTask.of(position, filled, writer, OrderBookService.submissions(colleagues));
            Optional<SeatOrders> written = orders.writtenOn(task.basis(), game, writer.seat());
            if (written.isEmpty()) {
                return Optional.of(task);
            }
            before.add(written.get());
        }
        return Optional.empty();
    }

    /** What the computer would write if it had this person's seat too. */
    ComputerTask suggestion(Game game, Seat seat) {
        var filled = new ComputerSeats.Filled(seat, Appointment.Manner.FULL_STRENGTH);
        List<SeatOrders> colleagues = orders.standing(game, seat.side()).stream()
                .filter(each -> !each.seat().equals(seat) && !each.areAwaited())
                .toList();
        List<ComputerSeats.Filled> side = Stream.concat(filled(game, seat.side()).stream(), Stream.of(filled))
                .toList();
        return ComputerTask.of(battles.keyOfPresent(game), side, filled, OrderBookService.submissions(colleagues));
    }

    /** Reads all that the task needs, so that the thinking itself needs no transaction. */
    Supplier<ComputerOrders> prepare(Game game, ComputerTask task) {
        Battle<?> battle = battles.present(game);
        String side = task.seat().side();
        var seats = new ComputerSeats(battle.setup().system(), task.side(), ComputerSeats.whimsOf(game.seed(), side));
        return () -> seats.write(battle.view(side), task.filled(), task.colleagues());
    }

    /** An overall commander does not wait for his formations, so the missions that they write under stay as they are. */
    private static boolean leads(ComputerSeats.Filled writer) {
        return writer.seat().isOverall() && writer.manner() != Appointment.Manner.STAND_IN;
    }

    private List<SeatOrders> stockPlans(Game game, String side) {
        return game.seatsOf(side).stream()
                .filter(gameSeat -> gameSeat.computer().isEmpty())
                .flatMap(gameSeat -> orders.stock(game, gameSeat, game.turn()).stream())
                .toList();
    }

    private static List<ComputerSeats.Filled> writers(Game game, List<SeatOrders> standing, boolean standsIn) {
        Stream<ComputerSeats.Filled> own = standing.stream()
                .filter(each -> OrderBookService.isLeftToComputer(game, each))
                .flatMap(each -> filled(game.seat(each.seat().id())));
        Stream<ComputerSeats.Filled> absent = standing.stream()
                .filter(each -> standsIn && OrderBookService.isMissing(game, each))
                .map(each -> new ComputerSeats.Filled(each.seat(), Appointment.Manner.STAND_IN));
        return Stream.concat(own, absent).toList();
    }

    private static List<ComputerSeats.Filled> filled(Game game, String side) {
        return game.seatsOf(side).stream().flatMap(ComputerTaskService::filled).toList();
    }

    private static Stream<ComputerSeats.Filled> filled(GameSeat gameSeat) {
        return gameSeat.computer().map(manner -> new ComputerSeats.Filled(gameSeat.seat(), manner)).stream();
    }
}
