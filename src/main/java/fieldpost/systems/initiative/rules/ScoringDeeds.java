package fieldpost.systems.initiative.rules;

/** How often a side has done each thing that scores. Its failed rallies score for the enemy. */
public record ScoringDeeds(int unansweredHits, int combatsWon, int failedRallies) {
    public static final ScoringDeeds NONE = new ScoringDeeds(0, 0, 0);

    public ScoringDeeds withHit() {
        return new ScoringDeeds(unansweredHits + 1, combatsWon, failedRallies);
    }

    public ScoringDeeds withCombat() {
        return new ScoringDeeds(unansweredHits, combatsWon + 1, failedRallies);
    }

    public ScoringDeeds withFailedRally() {
        return new ScoringDeeds(unansweredHits, combatsWon, failedRallies + 1);
    }
}
