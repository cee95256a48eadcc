package fieldpost.game;

import org.jspecify.annotations.Nullable;
import java.util.List;

/** A game as one person's home page lists it. */
public record Involvement(Progress progress, boolean referees, List<HeldSeat> seats, @Nullable Deadline deadline) {

    /** Whether it has sent orders is for the present turn. */
    public record HeldSeat(String title, String path, boolean hasSent) {}
}
