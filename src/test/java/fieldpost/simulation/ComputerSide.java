package fieldpost.simulation;

import fieldpost.engine.Appointment;
import fieldpost.engine.Battle;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import java.util.List;
import java.util.stream.Collectors;

/** Asks the computer for all seats of a side. */
public final class ComputerSide {
    private ComputerSide() {}

    public static List<Submission> write(Battle<?> battle, String side, int turn, Appointment.Manner manner) {
        List<ComputerSeats.Filled> seats = battle.setup().scenario().seats().stream()
                .filter(seat -> seat.side().equals(side))
                .map(seat -> new ComputerSeats.Filled(seat, manner))
                .toList();
        return new ComputerSeats(battle.setup().system(), seats, ComputerSeats.whimsOf(battle.luck(), side))
                .write(battle.view(side), turn, List.of());
    }

    /** With its reasons. */
    public static String text(Battle<?> battle, String side, int turn) {
        return write(battle, side, turn, Appointment.Manner.FULL_STRENGTH).stream()
                .map(Submission::text)
                .collect(Collectors.joining());
    }

    /** Each error that its orders draw, with those orders. */
    public static List<String> errors(Battle<?> battle, String side, int turn, Appointment.Manner manner) {
        List<Submission> orders = write(battle, side, turn, manner);
        return battle.view(side).check(orders).findings().stream()
                .filter(Finding::isError)
                .map(error -> manner + ", turn " + turn + ": " + error + "\n"
                        + new OrderFile(orders, List.of()).textOf(error.seat()))
                .toList();
    }
}
