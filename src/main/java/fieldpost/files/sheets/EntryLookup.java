package fieldpost.files.sheets;

import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.yaml.YamlWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Looks into entries that may have any shape, since a scenario in the editor may be unsound. */
final class EntryLookup {
    static final ScenarioEntry NONE = ScenarioEntry.ofText("", "");

    private EntryLookup() {}

    /** {@link #NONE} if it is not there. */
    static ScenarioEntry member(ScenarioEntry parent, String name) {
        String key = Names.key(name);
        return parent.children().stream()
                .filter(child -> parent.shape() == ScenarioEntry.Shape.KEYS
                        && Names.key(child.name()).equals(key))
                .findFirst()
                .orElse(NONE);
    }

    /** What a scenario has under a key, over what its system has. */
    static ScenarioEntry overDefaults(ScenarioEntry file, ScenarioEntry defaults, String name) {
        ScenarioEntry own = member(file, name);
        return own.isEmpty() ? member(defaults, name) : member(defaults, name).overlaidWith(own);
    }

    /** As it stands in a cell. */
    static String text(ScenarioEntry entry) {
        return (entry.shape() == ScenarioEntry.Shape.TEXT ? entry.value() : YamlWriter.valueOf(entry)).strip();
    }

    static String text(ScenarioEntry parent, String name) {
        return text(member(parent, name));
    }

    /** With a member set, which keeps its place and its line; or with it removed. */
    static ScenarioEntry with(ScenarioEntry parent, String name, Optional<ScenarioEntry> value) {
        ScenarioEntry old = member(parent, name);
        List<ScenarioEntry> members =
                new ArrayList<>(parent.shape() == ScenarioEntry.Shape.KEYS ? parent.children() : List.of());
        int place = members.contains(old) ? members.indexOf(old) : members.size();
        members.remove(old);
        value.ifPresent(
                given -> members.add(place, (old.name().isEmpty() ? old.renamed(name) : old).withValueOf(given)));
        return parent.withValueOf(ScenarioEntry.ofKeys("", members));
    }
}
