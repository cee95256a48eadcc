package fieldpost.systems.platoon.rules;

/** Whether a unit is still to come, on the map or gone. */
public enum Presence {
    DUE,
    ON_MAP,
    LOST,
    /** By an exit. */
    LEFT
}
