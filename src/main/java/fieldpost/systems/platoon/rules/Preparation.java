package fieldpost.systems.platoon.rules;

/** How quick a side's staff is. */
public enum Preparation {
    GOOD,
    AVERAGE,
    POOR
}
