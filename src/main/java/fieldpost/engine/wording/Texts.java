package fieldpost.engine.wording;

import java.util.Map;

/**
 * The words of one bundle, by key. What a side is told of a turn is a {@link Fact} instead.
 *
 * @param bundle such as {@code systems.platoon.rules}
 */
public record Texts(String bundle) {
    /** Fills an ICU pattern's {@code {0}}, {@code {1}} and so on. No argument is a hex. */
    public Words say(String key, Object... values) {
        if (values.length == 0) {
            return new Words(bundle, key, Map.of(), null);
        }
        Object[] arguments = new Object[values.length];
        for (int i = 0; i < values.length; i++) {
            arguments[i] = FactReader.argument(values[i], null);
        }
        return new Words(bundle, key, Arguments.numbered(arguments), null);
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
        int dot = key.indexOf('.');
        return dot < 0 ? key : key.substring(0, dot);
    }
}
