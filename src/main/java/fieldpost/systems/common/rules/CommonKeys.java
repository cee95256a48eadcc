package fieldpost.systems.common.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import java.util.List;

/** The keys of a scenario that mean the same in every system. */
public final class CommonKeys {
    public static final int LATEST_ARRIVAL = 999;

    public static final ScenarioKey BASE = ScenarioKey.of("base", "Base", ScenarioKey.Kind.HEX);
    public static final ScenarioKey ID =
            ScenarioKey.of("id", "Id", ScenarioKey.Kind.ID).needed().hinted("What orders call it");
    public static final ScenarioKey TYPE =
            ScenarioKey.of("type", "Type", ScenarioKey.Kind.UNIT_TYPE).needed();
    public static final ScenarioKey HEX = ScenarioKey.of("hex", "Hex", ScenarioKey.Kind.HEX);
    public static final ScenarioKey NAME = ScenarioKey.of("name", "Name", ScenarioKey.Kind.TEXT);
    public static final ScenarioKey HIDDEN = ScenarioKey.of("hidden", "Hidden", ScenarioKey.Kind.FLAG);
    public static final ScenarioKey ARRIVES = ScenarioKey.of("arrives", "Arrives", ScenarioKey.Kind.NUMBER)
            .hinted("The turn in which a reinforcement enters");

    private CommonKeys() {}

    public static List<ScenarioKey> typesAndTables(List<ScenarioKey> ofType, List<ScenarioKey> tables) {
        return List.of(
                ScenarioKey.of("unit-types", "Unit types", ScenarioKey.Kind.NAMED)
                        .eachWith(ofType),
                ScenarioKey.of("tables", "Tables", ScenarioKey.Kind.FREE).eachWith(tables));
    }

    /** The turn in which a unit enters; 0 if it is there from the start. */
    public static int arrival(ScenarioEntry unit) {
        return unit.number(ARRIVES.name(), 0, LATEST_ARRIVAL, 0);
    }
}
