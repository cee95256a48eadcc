package fieldpost.game.command;

import fieldpost.game.Chair;
import fieldpost.game.Refusal;
import fieldpost.game.WorkingDraft;
import fieldpost.game.store.GameRepository;
import fieldpost.game.store.Typed;
import fieldpost.game.store.WorkingDraftRepository;
import fieldpost.game.store.WorkingDraftRow;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps what a seat is writing. Only a writer who has seen the latest revision may change it. */
@Service
@Transactional
public class WorkingDrafts {
    private final GameRepository games;
    private final WorkingDraftRepository rows;

    public enum Outcome {
        SAVED,
        OVERTAKEN,
        TOO_LONG
    }

    /** How a save went, and the revision that stands now. */
    public record Saving(Outcome outcome, int revision) {}

    WorkingDrafts(GameRepository games, WorkingDraftRepository rows) {
        this.games = games;
        this.rows = rows;
    }

    @Transactional(readOnly = true)
    public WorkingDraft of(Chair chair) {
        return row(chair).map(WorkingDraftRow::asDraft).orElse(WorkingDraft.NONE);
    }

    /** The turn may have closed while he typed: his work is kept all the same. */
    public Saving save(Chair chair, int turn, int basedOn, String typed, int replacing) {
        lock(chair);
        WorkingDraftRow row = row(chair).orElseGet(() -> new WorkingDraftRow(chair));
        WorkingDraft present = row.asDraft();
        if (Typed.exceeds(typed, CommandPost.LONGEST_ORDERS)) {
            return new Saving(Outcome.TOO_LONG, present.revision());
        }
        String text = Typed.clean(typed);
        // A save whose answer was lost comes again with an old revision, and overwrites nothing.
        if (present.equals(new WorkingDraft(present.revision(), turn, basedOn, text))) {
            return new Saving(Outcome.SAVED, present.revision());
        }
        if (replacing != present.revision()) {
            return new Saving(Outcome.OVERTAKEN, present.revision());
        }
        row.write(turn, basedOn, text);
        rows.save(row);
        return new Saving(Outcome.SAVED, row.asDraft().revision());
    }

    /** A draft that has moved on from this revision stays. */
    public void discard(Chair chair, int revision) {
        lock(chair);
        row(chair).filter(row -> row.asDraft().revision() == revision).ifPresent(WorkingDraftRow::erase);
    }

    private void lock(Chair chair) {
        if (!chair.stillHolds(games.lock(chair.game()))) {
            throw Refusal.notFound();
        }
    }

    private Optional<WorkingDraftRow> row(Chair chair) {
        return rows.findByGameIdAndSeatAndByReferee(chair.game(), chair.seat().id(), chair.byReferee());
    }
}
