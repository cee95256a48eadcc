package fieldpost.files.yaml;

import fieldpost.engine.map.GroundKinds;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.MapReader;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.files.TextFile;
import java.util.List;
import java.util.Optional;

/** The kinds of terrain and hexside that every scenario begins with. They let a map be read without its rule system. */
public final class StockGround {
    static final String TEXT = TextFile.bundled("systems/common/ground.yaml").orElseThrow();

    private static final ScenarioEntry ENTRIES =
            YamlReader.read("the defaults", TEXT).unnumbered();
    private static final YamlPath TERRAIN_TABLE = YamlPath.of("tables", "movement", "terrain");

    public static final GroundKinds KINDS = GroundKindsReader.read(ENTRIES);

    private StockGround() {}

    /** Those of a scenario file, whatever else may be wrong with it. */
    public static GroundKinds kindsOf(ScenarioEntry file) {
        return GroundKindsReader.read(under(file));
    }

    public static HexMap mapOf(ScenarioEntry file) {
        return MapReader.read(file.get("map"), kindsOf(file));
    }

    /** A file over the stock kinds. */
    public static ScenarioEntry under(ScenarioEntry file) {
        return ENTRIES.overlaidWith(gathered(file));
    }

    /** A kind's cover and costs may also stand in the movement table. This moves them under the kind, whose own values go first. */
    static ScenarioEntry gathered(ScenarioEntry file) {
        ScenarioDraft draft = ScenarioDraft.of(file);
        for (String key : List.of(GroundKindsReader.TERRAIN, GroundKindsReader.HEXSIDES)) {
            if (draft.at(YamlPath.of(key)).filter(ScenarioEntry::isEmpty).isPresent()) {
                draft = draft.without(YamlPath.of(key));
            }
        }
        Optional<ScenarioEntry> table = draft.at(TERRAIN_TABLE);
        return table.isEmpty()
                ? draft.root()
                : ScenarioEntry.ofKeys("", List.of(table.get().renamed(GroundKindsReader.TERRAIN)))
                        .overlaidWith(draft.without(TERRAIN_TABLE).root());
    }
}
