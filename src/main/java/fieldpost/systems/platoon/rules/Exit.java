package fieldpost.systems.platoon.rules;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.AreaReader;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.systems.common.rules.KeyBook;
import java.util.List;

/**
 * Where a side's units may leave the map. Both sides know it.
 *
 * @param side its number
 * @param points for each step that leaves
 */
public record Exit(int side, String sideName, Area hexes, int points) {
    private static final KeyBook BOOK = new KeyBook("platoon");
    private static final int MOST_POINTS = 10_000;

    public static final ScenarioKey KEY = BOOK.of("exits", ScenarioKey.Kind.LIST)
            .eachWith(List.of(
                    BOOK.of("side.exit", ScenarioKey.Kind.SIDE).needed(),
                    BOOK.of("hexes.exit", ScenarioKey.Kind.AREA).needed(),
                    BOOK.of("points.exit", ScenarioKey.Kind.NUMBER)));

    static List<Exit> of(Scenario scenario) {
        return scenario.source().find("victory").stream()
                .flatMap(victory -> victory.items(KEY.name()).stream())
                .map(entry -> read(entry.allowing(ScenarioKey.names(KEY.parts())), scenario))
                .toList();
    }

    private static Exit read(ScenarioEntry entry, Scenario scenario) {
        List<String> sides =
                scenario.sides().stream().map(side -> Names.key(side.id())).toList();
        String named = entry.get("side").text();
        int side = sides.indexOf(Names.key(named));
        if (side < 0) {
            throw entry.get("side").fault(say("exit.no-side", named, Names.list(sides, "or")));
        }
        return new Exit(
                side,
                scenario.sides().get(side).name(),
                AreaReader.read(entry.get("hexes"), say("exit.hexes").toString(), scenario.map()),
                entry.number("points", 0, MOST_POINTS, 1));
    }
}
