package fieldpost.engine.scenario;

import fieldpost.engine.orders.Names;
import java.util.List;

/** The keys that a rule system adds to a scenario file, beyond those that every scenario has. A unit's are all its own. */
public record ScenarioKeys(
        List<ScenarioKey> scenario,
        List<ScenarioKey> side,
        List<ScenarioKey> formation,
        List<ScenarioKey> unit,
        List<ScenarioKey> victory,
        List<ScenarioKey> objective) {

    /** The entry under {@code unit-types} that a unit names. */
    public static ScenarioEntry typeOf(ScenarioEntry unit, ScenarioEntry file) {
        ScenarioEntry name = unit.get("type");
        ScenarioEntry types = file.get("unit-types");
        return types.find(Names.key(name.text()))
                .orElseThrow(() -> name.fault("there is no unit type \"" + name.text() + "\"."
                        + Names.suggestion(
                                name.text(),
                                types.members().stream()
                                        .map(ScenarioEntry::name)
                                        .toList())));
    }
}
