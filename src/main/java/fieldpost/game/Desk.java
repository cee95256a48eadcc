package fieldpost.game;

import fieldpost.game.store.Game;
import java.util.UUID;

/** Proof that someone is a game's referee. Only {@link Admission} gives one. */
public final class Desk {
    private final UUID game;

    public Desk(Game game) {
        this.game = game.id();
    }

    public UUID game() {
        return game;
    }

    public String path() {
        return path(game);
    }

    public static String path(UUID game) {
        return "/games/" + game + "/desk";
    }
}
