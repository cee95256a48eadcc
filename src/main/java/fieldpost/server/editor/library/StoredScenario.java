package fieldpost.server.editor.library;

import fieldpost.files.yaml.ScenarioDraft;

/**
 * A scenario as it stands.
 *
 * @param stamp rises with every change
 * @param toUndo the last edit, in words, or empty
 */
public record StoredScenario(String title, int stamp, ScenarioDraft draft, String toUndo, String toRedo) {}
