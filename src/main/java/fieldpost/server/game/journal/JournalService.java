package fieldpost.server.game.journal;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.store.Game;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;

/** The record of all that the referee has done in a game, written in the transaction that does it. */
@Service
public record JournalService(JournalRepository entries, Clock clock) {
    /** Newest first. */
    public List<JournalEntry> of(RefereeAccess desk) {
        return entries.findByGameIdOrderByIdDesc(desk.game());
    }

    public void note(Game game, String text) {
        entries.save(new JournalEntry(game, text, clock.instant()));
    }
}
