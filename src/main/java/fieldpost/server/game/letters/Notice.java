package fieldpost.server.game.letters;

import fieldpost.server.game.store.Game;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Something that was announced to both sides. */
@Entity
@SuppressWarnings("UnusedVariable") // Some columns are read only by queries.
public class Notice {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private @Nullable Long id;

    private UUID gameId;
    private int turn;
    private String text;
    private Instant madeAt;
    private boolean takenDown;

    protected Notice() {}

    Notice(Game game, String text, Instant now) {
        this.gameId = game.id();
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
