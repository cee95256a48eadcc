package fieldpost.server.game.letters;

import fieldpost.server.game.store.Game;
import fieldpost.server.game.store.GameRow;
import jakarta.persistence.Entity;
import java.time.Instant;

/** Something that was announced to both sides. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class Notice extends GameRow {
    private int turn;
    private String text;
    private Instant madeAt;
    private boolean takenDown;

    protected Notice() {}

    Notice(Game game, String text, Instant now) {
        super(game.id());
        this.turn = game.turn();
        this.text = text;
        this.madeAt = now;
    }

    public int turn() {
        return turn;
    }

    public String text() {
        return text;
    }

    public Instant madeAt() {
        return madeAt;
    }
}
