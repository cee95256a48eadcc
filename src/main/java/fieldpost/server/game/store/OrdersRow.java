package fieldpost.server.game.store;

import fieldpost.engine.scenario.Seat;
import fieldpost.server.game.RefusedOrders;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatOrders;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Order text as it arrived. It never changes: new orders are a new row. */
@Entity
@Table(name = "orders")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
class OrdersRow extends GameRow {
    private String seat;
    private int turn;

    /** Counted for each seat and turn, since a shared count would tell of the enemy's work. Null if refused. */
    private @Nullable Integer version;

    private String text;
    private String author;
    private boolean byReferee;
    private Instant sentAt;

    protected OrdersRow() {}

    OrdersRow(SeatAccess access, int turn, @Nullable Integer version, String text, Instant now) {
        super(access.game());
        this.seat = access.seat().id();
        this.turn = turn;
        this.version = version;
        this.text = text;
        this.author = access.sitter();
        this.byReferee = access.byReferee();
        this.sentAt = now;
    }

    boolean wasRefused() {
        return version == null;
    }

    String seat() {
        return seat;
    }

    SeatOrders asOrdersOf(Seat owner) {
        var source = byReferee ? SeatOrders.Source.REFEREE : SeatOrders.Source.PLAYER;
        return new SeatOrders(owner, turn, source, Objects.requireNonNull(version), text, sentAt);
    }

    RefusedOrders asDraft() {
        return new RefusedOrders(turn, text, sentAt);
    }
}
