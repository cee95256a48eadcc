package fieldpost.systems.common.umpire;

import fieldpost.engine.view.GameResult;
import org.jspecify.annotations.Nullable;

/** A system's truth between two turns. */
public interface SavedBattle {
    /** The next to be played. */
    int turn();

    /** Null until the game ends. */
    @Nullable
    GameResult result();
}
