package fieldpost.systems.common.rules;

import fieldpost.engine.map.HexsideKind;
import fieldpost.engine.map.Terrain;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.ScenarioKey;
import java.util.ArrayList;
import java.util.List;

/** The keys of a scenario's kinds of terrain and hexside. A system may add its own for their cover and costs. */
public final class GroundKeys {
    private static final KeyBook BOOK = new KeyBook("common");
    private static final ScenarioKey STANDS = BOOK.of("stands", ScenarioKey.Kind.NUMBER);
    private static final ScenarioKey COLOUR = BOOK.of("colour", ScenarioKey.Kind.TEXT);

    private GroundKeys() {}

    public static ScenarioKey terrain(List<ScenarioKey> going) {
        List<ScenarioKey> keys =
                new ArrayList<>(List.of(BOOK.of("sign", ScenarioKey.Kind.TEXT).needed(), STANDS));
        keys.addAll(going);
        keys.addAll(List.of(COLOUR, BOOK.choice("pattern", Terrain.Pattern.class)));
        for (Terrain.Trait trait : Terrain.Trait.values()) {
            keys.add(BOOK.of(Names.of(trait), ScenarioKey.Kind.FLAG));
        }
        return BOOK.of(GroundKindsReader.TERRAIN, ScenarioKey.Kind.NAMED).eachWith(List.copyOf(keys));
    }

    /** Only a system that declares this key may have hexsides on its maps. */
    public static ScenarioKey hexsides(List<ScenarioKey> going) {
        List<ScenarioKey> keys = new ArrayList<>(List.of(STANDS));
        keys.addAll(going);
        keys.addAll(List.of(COLOUR, BOOK.choice("pattern", HexsideKind.Pattern.class)));
        return BOOK.of(GroundKindsReader.HEXSIDES, ScenarioKey.Kind.NAMED).eachWith(List.copyOf(keys));
    }
}
