package fieldpost.server.game.store;

import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A row that belongs to a game. Its id counts up, and so gives the order in which the rows were written. */
@MappedSuperclass
@SuppressWarnings("UnusedVariable") // The game is read only by queries.
public abstract class GameRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    private @Nullable Long id;

    private @Nullable UUID gameId;

    protected GameRow() {}

    protected GameRow(UUID game) {
        this.gameId = game;
    }

    public long id() {
        return Objects.requireNonNull(id);
    }
}
