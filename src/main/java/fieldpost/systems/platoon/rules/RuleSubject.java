package fieldpost.systems.platoon.rules;

/** What a rule that is written as data can modify, and so which facts it can ask for. */
public enum RuleSubject {
    AREA_FIRE,
    POINT_FIRE,
    /** The rolls of infantry against vehicles in an assault. */
    ANTI_TANK,
    /** Every roll of fire in an assault, whoever makes it. */
    ASSAULT,
    /** The actor is the unit that checks, and the target whoever fired on it. */
    MORALE,
    SPOTTING,
    /** The actor's hex is the one that it leaves, and the target's the one that it enters. */
    MOVEMENT,
    ADJUSTMENT,
    OPSHEET_DELAY;

    /** Whether a side works it out, or is shown it whole. Then no secret can come into it. */
    boolean isOpen() {
        return this == MOVEMENT || this == ADJUSTMENT || this == OPSHEET_DELAY;
    }

    boolean isFire() {
        return compareTo(ASSAULT) <= 0;
    }
}
