package fieldpost.server.game.command;

import fieldpost.server.TypedText;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.WorkingDraft;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.game.store.WorkingDraftRepository;
import fieldpost.server.game.store.WorkingDraftRow;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps what a seat is writing. Only a writer who has seen the latest revision may change it. */
@Service
@Transactional
public class WorkingDraftService {
    private final GameRepository games;
    private final WorkingDraftRepository rows;

    public enum Outcome {
        SAVED,
        OVERTAKEN,
        TOO_LONG
    }

    /** How a save went, and the revision that stands now. */
    public record Saving(Outcome outcome, int revision) {}

    WorkingDraftService(GameRepository games, WorkingDraftRepository rows) {
        this.games = games;
        this.rows = rows;
    }

    @Transactional(readOnly = true)
    public WorkingDraft of(SeatAccess access) {
        return row(access).map(WorkingDraftRow::asDraft).orElse(WorkingDraft.NONE);
    }

    /** The turn may have closed while he typed: his work is kept all the same. */
    public Saving save(SeatAccess access, int turn, int basedOn, String typed, int replacing) {
        games.lock(access);
        WorkingDraftRow row = row(access).orElseGet(() -> new WorkingDraftRow(access));
        WorkingDraft present = row.asDraft();
        if (TypedText.exceeds(typed, CommanderService.LONGEST_ORDERS)) {
            return new Saving(Outcome.TOO_LONG, present.revision());
        }
        String text = TypedText.clean(typed);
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
    public void discard(SeatAccess access, int revision) {
        games.lock(access);
        row(access).filter(row -> row.asDraft().revision() == revision).ifPresent(WorkingDraftRow::erase);
    }

    private Optional<WorkingDraftRow> row(SeatAccess access) {
        return rows.findByGameIdAndSeatAndByReferee(access.game(), access.seat().id(), access.byReferee());
    }
}
