package fieldpost.systems.initiative.rules;

/** How often a side has done each thing that scores. Its failed rallies score for the enemy. */
public record ScoreTally(int unansweredHits, int combatsWon, int failedRallies) {
    public static final ScoreTally NONE = new ScoreTally(0, 0, 0);

    public ScoreTally withHit() {
        return new ScoreTally(unansweredHits + 1, combatsWon, failedRallies);
    }

    public ScoreTally withCombat() {
        return new ScoreTally(unansweredHits, combatsWon + 1, failedRallies);
    }

    public ScoreTally withFailedRally() {
        return new ScoreTally(unansweredHits, combatsWon, failedRallies + 1);
    }
}
