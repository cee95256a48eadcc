package fieldpost.server.game.store;

import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.WorkingDraft;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** It outlives its text, so that a revision is never given out twice. */
@Entity
@Table(name = "working_draft")
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class WorkingDraftRow extends GameRow {
    private String seat;
    private boolean byReferee;
    private int revision;
    private int turn;
    private int basedOn;
    private @Nullable String text;

    protected WorkingDraftRow() {}

    public WorkingDraftRow(SeatAccess access) {
        super(access.game());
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
