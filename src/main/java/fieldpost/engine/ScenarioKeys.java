package fieldpost.engine;

import fieldpost.orders.Names;
import java.util.List;

/** The keys that a rule system adds to a scenario file, beyond those that every scenario has. A unit's are all its own. */
public record ScenarioKeys(List<Key> scenario, List<Key> side, List<Key> formation, List<Key> unit, List<Key> victory) {

    /** The entry under {@code unit-types} that a unit names. */
    public static Entry typeOf(Entry unit, Entry file) {
        Entry name = unit.get("type");
        Entry types = file.get("unit-types");
        return types.find(Names.key(name.text()))
                .orElseThrow(() -> name.fault("there is no unit type \"" + name.text() + "\"."
                        + Names.suggestion(
                                name.text(),
                                types.members().stream().map(Entry::name).toList())));
    }
}
