package fieldpost.server.game.store;

/** Tells the features that build on turns of a step, inside its transaction and under the game's lock. */
public record TurnEvent(Kind kind, Game game) {
    public enum Kind {
        /** Comes before the briefings or reports are written, since they name the deadline. */
        BEGAN,
        RESOLVED,
        REOPENED,
        TAKEN_BACK,
        OPSHEET_RETURNED
    }
}
