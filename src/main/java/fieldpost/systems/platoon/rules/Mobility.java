package fieldpost.systems.platoon.rules;

/** Which column of the terrain table a unit pays. */
public enum Mobility {
    FOOT,
    TRACKED,
    WHEELED,
    HORSE
}
