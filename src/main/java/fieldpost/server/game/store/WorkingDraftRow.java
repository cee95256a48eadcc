package fieldpost.server.game.store;

import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.WorkingDraft;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** It outlives its text, so that a revision is never given out twice. */
@Entity
@Table(name = "working_draft")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class WorkingDraftRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private @Nullable Long id;

    private UUID gameId;
    private String seat;
    private boolean byReferee;
    private int revision;
    private int turn;
    private int basedOn;
    private @Nullable String text;

    protected WorkingDraftRow() {}

    public WorkingDraftRow(SeatAccess access) {
        this.gameId = access.game();
        this.seat = access.seat().id();
        this.byReferee = access.byReferee();
    }

    public void write(int forTurn, int version, String typed) {
        revision++;
        turn = forTurn;
        basedOn = version;
        text = typed;
    }

    public void erase() {
        revision++;
        text = null;
    }

    public WorkingDraft asDraft() {
        return new WorkingDraft(revision, turn, basedOn, text);
    }
}
