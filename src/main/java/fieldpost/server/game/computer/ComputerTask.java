package fieldpost.server.game.computer;

import fieldpost.engine.Appointment;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.files.saves.Saves;
import fieldpost.simulation.ComputerSeats;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;

/**
 * One seat's orders that the computer has to write for the present turn.
 *
 * @param side all seats that it fills on that side
 * @param basis a digest of all that it is given. On the same basis it writes the same, so it need not write again.
 */
record ComputerTask(
        List<ComputerSeats.Filled> side, ComputerSeats.Filled filled, List<Submission> colleagues, UUID basis) {

    /** @param position changes whenever the battle does */
    static ComputerTask of(
            String position,
            List<ComputerSeats.Filled> side,
            ComputerSeats.Filled filled,
            List<Submission> colleagues) {
        byte[] given = Saves.write(List.of(position, side, filled, colleagues)).getBytes(StandardCharsets.UTF_8);
        return new ComputerTask(side, filled, colleagues, UUID.nameUUIDFromBytes(given));
    }

    Seat seat() {
        return filled.seat();
    }

    boolean isStandIn() {
        return filled.manner() == Appointment.Manner.STAND_IN;
    }
}
