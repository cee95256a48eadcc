package fieldpost.files.sheets;

import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.scenario.ScenarioKeys;
import fieldpost.files.yaml.ScenarioDraft;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One kind of sheet: which part of a scenario it holds, in which columns. */
sealed interface SheetKind permits ListSheet, NamedSheet, RuleTableSheet {
    /** The scenario's key that it fills, and the sheet's name. */
    ScenarioKey subject();

    List<ScenarioKey> columns();

    /** The columns without which its rows cannot be told apart. */
    List<ScenarioKey> identity();

    /** The column that a heading means, if it is none's name or label. */
    Map<String, String> aliases();

    ExportedSheet print(ScenarioDraft draft, ScenarioEntry defaults);

    void read(List<SheetRow> rows, SheetImport sheetImport);

    /** In the order in which they must be read: types before units, and units before what names their sides. */
    static List<SheetKind> of(ScenarioKeys keys) {
        List<SheetKind> all = new ArrayList<>();
        for (ScenarioKey key : keys.scenario()) {
            if (key.kind() == ScenarioKey.Kind.NAMED) {
                all.add(new NamedSheet(key));
            } else if (key.name().equals("tables")) {
                all.add(new RuleTableSheet(key));
            }
        }
        all.add(new ListSheet(
                ScenarioKey.of("units", "Units", ScenarioKey.Kind.LIST).eachWith(keys.unit()),
                RowOwners.Level.FORMATION));
        Map<RowOwners.Level, List<ScenarioKey>> declared = new EnumMap<>(Map.of(
                RowOwners.Level.SCENARIO,
                keys.scenario(),
                RowOwners.Level.VICTORY,
                keys.victory(),
                RowOwners.Level.SIDE,
                keys.side(),
                RowOwners.Level.FORMATION,
                keys.formation()));
        declared.forEach((level, some) -> some.stream()
                .filter(key ->
                        key.kind() == ScenarioKey.Kind.LIST && !key.parts().isEmpty())
                .forEach(key -> all.add(new ListSheet(key, level))));
        return all;
    }
}
