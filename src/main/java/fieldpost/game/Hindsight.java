package fieldpost.game;

import fieldpost.game.store.Game;
import java.util.UUID;

/** Proof that a game has ended, and that someone had a part in it. Only {@link Admission} gives one. */
public final class Hindsight {
    private final Progress progress;

    Hindsight(Game game) {
        game.require(game.progress().phase() == Phase.ENDED, "The debriefing stays closed until the end");
        this.progress = game.progress();
    }

    public static String path(UUID game) {
        return "/games/" + game + "/debriefing";
    }

    public String path() {
        return path(game());
    }

    public UUID game() {
        return progress.game();
    }

    public Progress progress() {
        return progress;
    }
}
