package fieldpost.format.sheets;

import fieldpost.engine.Entry;
import fieldpost.engine.Key;
import fieldpost.engine.ScenarioKeys;
import fieldpost.format.Manuscript;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One kind of sheet: which part of a scenario it holds, in which columns. */
sealed interface Register permits ListRegister, NamedRegister, TableRegister {
    /** The scenario's key that it fills, and the sheet's name. */
    Key subject();

    List<Key> columns();

    /** The columns without which its rows cannot be told apart. */
    List<Key> identity();

    /** The column that a heading means, if it is none's name or label. */
    Map<String, String> aliases();

    Printout print(Manuscript manuscript, Entry defaults);

    void read(List<SheetRow> rows, Revision revision);

    /** In the order in which they must be read: types before units, and units before what names their sides. */
    static List<Register> of(ScenarioKeys keys) {
        List<Register> all = new ArrayList<>();
        for (Key key : keys.scenario()) {
            if (key.kind() == Key.Kind.NAMED) {
                all.add(new NamedRegister(key));
            } else if (key.name().equals("tables")) {
                all.add(new TableRegister(key));
            }
        }
        all.add(new ListRegister(
                Key.of("units", "Units", Key.Kind.LIST).eachWith(keys.unit()), Owners.Level.FORMATION));
        Map<Owners.Level, List<Key>> declared = new EnumMap<>(Map.of(
                Owners.Level.SCENARIO,
                keys.scenario(),
                Owners.Level.VICTORY,
                keys.victory(),
                Owners.Level.SIDE,
                keys.side(),
                Owners.Level.FORMATION,
                keys.formation()));
        declared.forEach((level, some) -> some.stream()
                .filter(key -> key.kind() == Key.Kind.LIST && !key.parts().isEmpty())
                .forEach(key -> all.add(new ListRegister(key, level))));
        return all;
    }
}
