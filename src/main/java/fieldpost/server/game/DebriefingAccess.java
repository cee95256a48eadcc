package fieldpost.server.game;

import java.util.UUID;

/** Proof that a game has ended, and that someone had a part in it. Only the game's own row gives one. */
public record DebriefingAccess(GameProgress progress) {
    public static String path(UUID game) {
        return "/games/" + game + "/debriefing";
    }

    public String path() {
        return path(game());
    }

    public UUID game() {
        return progress.game();
    }
}
