package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.TypedNumbers;
import fieldpost.engine.scenario.ScenarioEntry;
import java.util.function.Function;

/** A kind of terrain or hexside in this system: its cover, and the MP to enter or cross it. */
public record Going(Cover cover, int foot, int tracked, int wheeled, int horse) {
    public static final int ROAD_ONLY = -1;
    /** Of a hexside that not even a road crosses. */
    static final int CLOSED = -2;

    private static final int DEAREST = 99;

    static Going ofTerrain(ScenarioEntry kind) {
        return read(kind, Cover.OPEN, 1, Going::toEnter);
    }

    static Going ofHexside(ScenarioEntry kind, boolean stands) {
        return read(kind, stands ? Cover.PARTLY_PROTECTIVE : Cover.OPEN, 0, Going::toCross);
    }

    private static Going read(ScenarioEntry kind, Cover cover, int least, Function<ScenarioEntry, Integer> cost) {
        int foot = kind.find("foot", cost).orElse(least);
        int tracked = kind.find("tracked", cost).orElse(foot);
        return new Going(
                kind.choice("cover", cover),
                foot,
                tracked,
                kind.find("wheeled", cost).orElse(tracked),
                kind.find("horse", cost).orElse(foot));
    }

    private static int toEnter(ScenarioEntry cost) {
        return cost.text().equalsIgnoreCase("road") ? ROAD_ONLY : number(cost, 1, "or road");
    }

    private static int toCross(ScenarioEntry cost) {
        return switch (Names.key(cost.text())) {
            case "road" -> ROAD_ONLY;
            case "closed" -> CLOSED;
            default -> number(cost, 0, "road or closed");
        };
    }

    private static int number(ScenarioEntry cost, int least, String words) {
        return TypedNumbers.whole(cost.text())
                .filter(number -> number >= least && number <= DEAREST)
                .orElseThrow(() -> cost.fault("\"%s\" must be a whole number from %s to %s, %s, not \"%s\"."
                        .formatted(cost.name(), least, DEAREST, words, cost.text())));
    }

    public int cost(Mobility mobility) {
        return switch (mobility) {
            case FOOT -> foot;
            case TRACKED -> tracked;
            case WHEELED -> wheeled;
            case HORSE -> horse;
        };
    }
}
