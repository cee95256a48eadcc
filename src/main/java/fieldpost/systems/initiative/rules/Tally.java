package fieldpost.systems.initiative.rules;

/** How often a side has done each thing that scores. Its failed rallies score for the enemy. */
public record Tally(int unansweredHits, int combatsWon, int failedRallies) {
    public static final Tally NONE = new Tally(0, 0, 0);

    public Tally withHit() {
        return new Tally(unansweredHits + 1, combatsWon, failedRallies);
    }

    public Tally withCombat() {
        return new Tally(unansweredHits, combatsWon + 1, failedRallies);
    }

    public Tally withFailedRally() {
        return new Tally(unansweredHits, combatsWon, failedRallies + 1);
    }
}
