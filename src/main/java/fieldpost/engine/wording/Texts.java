package fieldpost.engine.wording;

import java.util.Arrays;
import java.util.Map;

/**
 * The words of one bundle, by key. What a side is told of a turn is a {@link Fact} instead.
 *
 * @param bundle such as {@code systems.platoon.rules}
 */
public record Texts(String bundle) {
    /** Fills an ICU pattern's {@code {0}}, {@code {1}} and so on. No argument is a hex. */
    public Words say(String key, Object... values) {
        Object[] arguments = new Object[values.length];
        Arrays.setAll(arguments, i -> FactReader.argument(values[i], null));
        return new Words(bundle, key, values.length == 0 ? Map.of() : new NumberedArguments(arguments), null);
    }

    /** In English, for what only authors and referees read. */
    public String get(String key) {
        return Wording.patterns(bundle, Language.ENGLISH).getString(key);
    }

    /** Empty if the bundle has none. */
    public Words optional(String key) {
        return has(key) ? say(key) : Words.NONE;
    }

    public boolean has(String key) {
        return Wording.patterns(bundle, Language.ENGLISH).containsKey(key);
    }

    /** A key without the qualifier that tells namesakes apart: {@code unit} for {@code unit.move}. */
    public static String nameIn(String key) {
        return key.split("\\.", 2)[0];
    }
}
