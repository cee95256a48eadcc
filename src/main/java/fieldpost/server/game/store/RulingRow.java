package fieldpost.server.game.store;

import fieldpost.engine.Ruling;
import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.SeatOrders;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A ruling as the referee entered it. One that he withdraws stays on record. */
@Entity
@Table(name = "ruling")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class RulingRow extends GameRow {
    private int turn;
    private String text;
    private String reason;
    private boolean withdrawn;

    /** Made on a later turn of the stretch in review, and so discarded with it. */
    private boolean provisional;

    /** With the version, the orders that it returns an opsheet of. It lapses when they are replaced. */
    private @Nullable String seat;

    private @Nullable Integer ordersVersion;

    protected RulingRow() {}

    public RulingRow(Game game, Ruling ruling) {
        super(game.id());
        this.turn = game.reach();
        this.provisional = game.reach() > game.turn();
        this.text = ruling.text();
        this.reason = ruling.reason();
    }

    public void tieTo(SeatOrders orders) {
        seat = orders.seat().id();
        ordersVersion = orders.version();
    }

    public boolean isAboutOrdersOf(Seat writer) {
        return writer.id().equals(seat);
    }

    public void withdraw() {
        withdrawn = true;
        provisional = false;
    }

    public void confirm() {
        provisional = false;
    }

    public int turn() {
        return turn;
    }

    public boolean isWithdrawn() {
        return withdrawn;
    }

    public Ruling ruling() {
        return new Ruling(text, reason);
    }
}
