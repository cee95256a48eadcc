package fieldpost.server.game.store;

import fieldpost.engine.Resolution;
import fieldpost.engine.Ruling;
import fieldpost.engine.view.Report;
import fieldpost.files.saves.Saves;
import fieldpost.server.game.SeatOrders;
import jakarta.persistence.Entity;
import java.time.Instant;
import java.util.List;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.annotations.SQLRestriction;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A resolved turn, whole. Reading it runs no rules, so no later fix of a rule can change it. */
@Entity
@DynamicUpdate
@SQLRestriction("taken_back_at is null")
@SuppressWarnings("UnusedVariable") // The columns are large, so queries read them one at a time.
public class Snapshot extends GameRow {
    private int turn;
    private int revision;

    @JdbcTypeCode(SqlTypes.JSON)
    private String inputs;

    @JdbcTypeCode(SqlTypes.JSON)
    private String state;

    @JdbcTypeCode(SqlTypes.JSON)
    private String truth;

    @JdbcTypeCode(SqlTypes.JSON)
    private String reports;

    /** How many turns its report tells of: more than one at the end of a stretch. */
    private int covers;

    private @Nullable Instant publishedAt;
    private @Nullable Instant takenBackAt;

    /** What the umpire was given, in the order in which it was given. */
    public record Inputs(List<SeatOrders> orders, List<Ruling> rulings) {

        public List<SeatOrders> standIns() {
            return orders.stream()
                    .filter(each -> each.source() == SeatOrders.Source.STAND_IN)
                    .toList();
        }
    }

    record Reports(List<Report> bySide) {}

    protected Snapshot() {}

    public Snapshot(Game game, Inputs inputs, Resolution<?> resolution) {
        super(game.id());
        this.turn = game.reach();
        this.covers = game.reach() - game.turn() + 1;
        this.revision = game.revision();
        this.inputs = Saves.write(inputs);
        this.state = Saves.write(resolution.state());
        this.truth = Saves.write(resolution.truth());
        this.reports = Saves.write(new Reports(resolution.reports()));
    }
}
