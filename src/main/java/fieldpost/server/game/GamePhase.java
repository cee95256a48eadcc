package fieldpost.server.game;

/** Where a game's present turn stands. */
public enum GamePhase {
    /** Before the briefing: the referee may still change the house rules, and players see nothing. */
    PREPARING,
    /** Orders are taken. */
    OPEN,
    /** Resolved, and seen only by the referee. */
    REVIEW,
    /** The last turn has been published. */
    ENDED
}
