package fieldpost.server.game.journal;

import fieldpost.server.game.store.Game;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One line of a game's journal. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class JournalEntry {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private @Nullable Long id;

    private UUID gameId;
    private int turn;
    private Instant madeAt;
    private String text;

    protected JournalEntry() {}

    JournalEntry(Game game, String text, Instant now) {
        this.gameId = game.id();
        this.turn = game.reach();
        this.madeAt = now;
        this.text = text;
    }

    public int turn() {
        return turn;
    }

    public Instant madeAt() {
        return madeAt;
    }

    public String text() {
        return text;
    }
}
