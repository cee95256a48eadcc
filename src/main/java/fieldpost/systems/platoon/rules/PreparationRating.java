package fieldpost.systems.platoon.rules;

/** How quick a side's staff is. */
public enum PreparationRating {
    GOOD,
    AVERAGE,
    POOR
}
