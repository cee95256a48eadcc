package fieldpost.server.game;

import java.util.UUID;

/** Proof that someone is a game's referee. Only the game's own row gives one. */
public record RefereeAccess(UUID game) {
    public String path() {
        return path(game);
    }

    public static String path(UUID game) {
        return "/games/" + game + "/desk";
    }
}
