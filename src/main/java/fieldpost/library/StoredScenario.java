package fieldpost.library;

import fieldpost.format.Manuscript;

/**
 * A scenario as it stands.
 *
 * @param stamp rises with every change
 * @param toUndo the last edit, in words, or empty
 */
public record StoredScenario(String title, int stamp, Manuscript manuscript, String toUndo, String toRedo) {}
