package fieldpost.server.game;

import java.util.UUID;

/** Proof that someone is a game's referee. Only the game's own row gives one. */
public final class RefereeAccess {
    private final UUID game;

    public RefereeAccess(UUID game) {
        this.game = game;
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
