package fieldpost.systems.common.rules;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import java.util.List;

/** The keys of a scenario that mean the same in every system. */
public final class CommonKeys {
    private static final KeyBook BOOK = new KeyBook("common");
    public static final int LATEST_ARRIVAL = 999;

    public static final ScenarioKey BASE = BOOK.of("base", ScenarioKey.Kind.HEX);
    public static final ScenarioKey ID = BOOK.of("id", ScenarioKey.Kind.ID).needed();
    public static final ScenarioKey TYPE =
            BOOK.of("type", ScenarioKey.Kind.UNIT_TYPE).needed();
    public static final ScenarioKey HEX = BOOK.of("hex", ScenarioKey.Kind.HEX);
    public static final ScenarioKey NAME = BOOK.of("name", ScenarioKey.Kind.TEXT);
    public static final ScenarioKey HIDDEN = BOOK.of("hidden", ScenarioKey.Kind.FLAG);
    public static final ScenarioKey ARRIVES = BOOK.of("arrives", ScenarioKey.Kind.NUMBER);

    public static final ScenarioKey DEPLOY = BOOK.of("deploy", ScenarioKey.Kind.AREA);

    private CommonKeys() {}

    public static List<ScenarioKey> typesAndTables(List<ScenarioKey> ofType, List<ScenarioKey> tables) {
        return List.of(
                BOOK.of("unit-types", ScenarioKey.Kind.NAMED).eachWith(ofType),
                BOOK.of("tables", ScenarioKey.Kind.FREE).eachWith(tables));
    }

    /** The turn in which a unit enters; 0 if it is there from the start. */
    public static int arrival(ScenarioEntry unit) {
        return unit.number(ARRIVES.name(), 0, LATEST_ARRIVAL, 0);
    }
}
