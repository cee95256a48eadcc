package fieldpost.web.editor;

import fieldpost.format.Manuscript;
import fieldpost.format.Trail;
import fieldpost.game.Refusal;
import java.util.Map;

/**
 * What a field or a button of a page asks for.
 *
 * @param pick what the page shows
 */
record Edit(String verb, Trail at, Trail pick, Map<String, String> fields) {
    /** The scenario after an edit, and what the page shows next. */
    record Outcome(Manuscript manuscript, Trail pick) {}

    static Edit of(Map<String, String> fields) {
        return new Edit(
                fields.getOrDefault("do", ""),
                Trail.read(fields.getOrDefault("at", "")),
                Trail.read(fields.getOrDefault("pick", "")),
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
    Outcome on(Blanks blanks) {
        return new Outcome(
                switch (verb) {
                    case "set" -> blanks.fill(at, field("value"));
                    case "add" -> blanks.addTo(at);
                    case "remove" -> blanks.remove(at);
                    default -> throw Refusal.faulty("This page has no such edit.");
                },
                pick);
    }
}
