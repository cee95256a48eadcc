package fieldpost.server.game.journal;

import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRow;
import jakarta.persistence.Entity;
import java.time.Instant;

/** One line of a game's journal. */
@Entity
public class JournalEntry extends GameRow {
    private int turn;
    private Instant madeAt;
    private String text;

    protected JournalEntry() {}

    JournalEntry(Game game, String text, Instant now) {
        super(game.id());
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
