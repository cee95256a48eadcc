package fieldpost.server.game.journal;

import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.store.Game;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The record of all that the referee has done in a game, written in the transaction that does it. */
@Service
@Transactional
public class JournalService {
    private final JournalRepository entries;
    private final Clock clock;

    JournalService(JournalRepository entries, Clock clock) {
        this.entries = entries;
        this.clock = clock;
    }

    /** Newest first. */
    public List<JournalEntry> of(RefereeAccess desk) {
        return entries.findByGameIdOrderByIdDesc(desk.game());
    }

    public void note(Game game, String text) {
        entries.save(new JournalEntry(game, text, clock.instant()));
    }
}
