package fieldpost.systems.platoon.commander;

/**
 * What is known and guessed of one goal. Strengths are the enemy's.
 *
 * @param seen in or near it, by the contacts
 * @param suspected there now, unseen
 * @param expected all that may have to be fought for it before the end
 * @param unopposed the chance that the enemy will leave it alone
 * @param depth from 0 at the side's base to 1 at the enemy's
 */
record Prospect(
        Goal goal, Tenure tenure, double seen, double suspected, double expected, double unopposed, double depth) {

    // Depths.
    static final double MIDDLE = 0.5;
    static final double NO_MANS_LAND = 0.05;

    /** With a smaller chance of being left alone, a goal is taken to be fought for. */
    private static final double NEGLECTED = 0.2;

    enum Tenure {
        /** Its troops are in it or beside it, and no enemy is known to be. */
        OURS,
        CONTESTED,
        /** Or nobody's: there is no telling until somebody goes to look. */
        THEIRS
    }

    /** Whether the side can expect to be in position before the enemy comes. */
    boolean isFirstThere() {
        return tenure == Tenure.OURS || (tenure == Tenure.THEIRS && seen == 0 && depth < MIDDLE - NO_MANS_LAND);
    }

    /** Whether it may well be empty still, and go to whoever is quicker. */
    boolean isARace() {
        return seen == 0 && depth < MIDDLE + 2 * NO_MANS_LAND;
    }

    boolean isFoughtFor() {
        return unopposed < NEGLECTED;
    }

    double present() {
        return seen + suspected;
    }
}
