package fieldpost.server.editor.fields;

import fieldpost.files.yaml.ScenarioDraft;
import fieldpost.files.yaml.YamlPath;
import fieldpost.server.Refusal;
import java.util.Map;

/**
 * What a field or a button of a page asks for.
 *
 * @param pick what the page shows
 */
record FieldEdit(String verb, YamlPath at, YamlPath pick, Map<String, String> fields) {
    /** The scenario after an edit, and what the page shows next. */
    record Outcome(ScenarioDraft draft, YamlPath pick) {}

    static FieldEdit of(Map<String, String> fields) {
        return new FieldEdit(
                fields.getOrDefault("do", ""),
                YamlPath.read(fields.getOrDefault("at", "")),
                YamlPath.read(fields.getOrDefault("pick", "")),
                fields);
    }

    String field(String name) {
        return fields.getOrDefault(name, "");
    }

    /** For the title of the Undo button. */
    String inWords() {
        return verb.equals("set") ? "change " + at.last() : verb.replace('-', ' ');
    }

    /** The edits that every page has. */
    Outcome on(EditorFields tab) {
        return new Outcome(
                switch (verb) {
                    case "set" -> tab.fill(at, field("value"));
                    case "add" -> tab.addTo(at);
                    case "remove" -> tab.remove(at);
                    default -> throw Refusal.faulty("This page has no such edit.");
                },
                pick);
    }
}
