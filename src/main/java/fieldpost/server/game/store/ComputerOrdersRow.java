package fieldpost.server.game.store;

import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.SeatOrders;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;

/** What the computer has last written for one seat and turn. */
@Entity
@Table(name = "computer_orders")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class ComputerOrdersRow extends GameRow {

    private String seat;
    private int turn;
    private boolean standIn;
    private UUID basis;
    private String text;
    private Instant writtenAt;

    protected ComputerOrdersRow() {}

    ComputerOrdersRow(Game game, Seat seat, boolean standIn, UUID basis, String text, Instant now) {
        super(game.id());
        this.seat = seat.id();
        this.turn = game.turn();
        rewrite(standIn, basis, text, now);
    }

    final void rewrite(boolean asStandIn, UUID newBasis, String newText, Instant now) {
        standIn = asStandIn;
        basis = newBasis;
        text = newText;
        writtenAt = now;
    }

    boolean isFor(Seat owner, boolean asStandIn) {
        return seat.equals(owner.id()) && standIn == asStandIn;
    }

    boolean restsOn(UUID given) {
        return basis.equals(given);
    }

    SeatOrders asOrdersOf(Seat owner) {
        var source = standIn ? SeatOrders.Source.STAND_IN : SeatOrders.Source.COMPUTER;
        return new SeatOrders(owner, turn, source, 0, text, writtenAt);
    }
}
