package fieldpost.engine.scenario;

import fieldpost.engine.orders.Names;
import java.util.List;
import java.util.stream.Stream;

/**
 * A key of a scenario file. Its declaration lets the key into the file, and gives it a field in the editor and a column
 * in a spreadsheet. Whoever reads the key judges its value.
 *
 * @param choices what a {@link Kind#CHOICE} may be
 * @param parts the keys of each item of a {@link Kind#LIST} or {@link Kind#NAMED}; of a {@link Kind#FREE},
 *     those of its keys that have a hint
 */
public record ScenarioKey(
        String name,
        String label,
        Kind kind,
        boolean required,
        List<String> choices,
        List<ScenarioKey> parts,
        String hint) {
    public enum Kind {
        ID,
        TEXT,
        NUMBER,
        FLAG,
        CHOICE,
        HEX,
        /** Hexes, rectangles and places. */
        AREA,
        /** A name that stands under {@code unit-types}. */
        UNIT_TYPE,
        /** The id of one of the two sides. */
        SIDE,
        /** The id of one of the side's units. */
        UNIT,
        LIST,
        /** Items, each under a name of the author's choosing. */
        NAMED,
        /** A number for every turn, a list with one for each turn, or the numbers from some turns on. */
        BY_TURN,
        /** A formation's names for its companies, by what its units give as their {@code company}. */
        COMPANY_NAMES,
        /** A formation's other set-ups. Each has a name, and under each of the key's parts a value for some units. */
        VARIANTS,
        /** A shape of its own. The editor offers the fields of its default, or has a form for it. */
        FREE
    }

    public static ScenarioKey of(String name, String label, Kind kind) {
        return new ScenarioKey(name, label, kind, false, List.of(), List.of(), "");
    }

    public static ScenarioKey choice(String name, String label, Class<? extends Enum<?>> type) {
        return of(name, label, Kind.CHOICE)
                .among(Stream.of(type.getEnumConstants()).map(Names::of).toList());
    }

    public static List<String> names(List<ScenarioKey> keys) {
        return keys.stream().map(ScenarioKey::name).toList();
    }

    public ScenarioKey needed() {
        return new ScenarioKey(name, label, kind, true, choices, parts, hint);
    }

    public ScenarioKey eachWith(List<ScenarioKey> keys) {
        return new ScenarioKey(name, label, kind, required, choices, keys, hint);
    }

    public ScenarioKey hinted(String text) {
        return new ScenarioKey(name, label, kind, required, choices, parts, text);
    }

    public ScenarioKey among(List<String> words) {
        return new ScenarioKey(name, label, kind, required, words, parts, hint);
    }
}
