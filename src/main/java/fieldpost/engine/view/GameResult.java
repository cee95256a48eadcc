package fieldpost.engine.view;

import fieldpost.engine.wording.Words;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended. All are told.
 *
 * @param winner a side's id, or null for a draw
 * @param text the scores and how they came about
 */
public record GameResult(@Nullable String winner, Words text) {}
