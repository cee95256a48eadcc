package fieldpost.fog;

import org.jspecify.annotations.Nullable;

/**
 * How a game ended. All are told.
 *
 * @param winner a side's id, or null for a draw
 * @param text the scores and how they came about
 */
public record Result(@Nullable String winner, String text) {}
