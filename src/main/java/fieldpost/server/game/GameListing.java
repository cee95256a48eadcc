package fieldpost.server.game;

import fieldpost.engine.wording.Words;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game as one person's home page lists it. */
public record GameListing(
        GameProgress progress,
        boolean referees,
        List<HeldSeat> seats,
        @Nullable Deadline deadline,
        @Nullable Instant importedAt) {

    /** Whether it has sent orders is for the present turn. */
    public record HeldSeat(Words title, String path, boolean hasSent) {}
}
