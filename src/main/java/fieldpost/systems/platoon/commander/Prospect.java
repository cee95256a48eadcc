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
record Prospect(Goal goal, Tenure tenure, double seen, double suspected, double expected, double unopposed, double depth) {

    enum Tenure {
        /** Its troops are in it or beside it, and no enemy is known to be. */
        OURS,
        CONTESTED,
        /** Or nobody's: there is no telling until somebody goes to look. */
        THEIRS
    }

    /** Whether the side can expect to be in position before the enemy comes. */
    boolean isFirstThere() {
        return tenure == Tenure.OURS || (tenure == Tenure.THEIRS && seen == 0 && depth < K.d("first", 0.45));
    }

    /** Whether it may well be empty still, and go to whoever is quicker. */
    boolean isARace() {
        return seen == 0 && depth < K.d("race", 0.6);
    }

    double present() {
        return seen + suspected;
    }
}
