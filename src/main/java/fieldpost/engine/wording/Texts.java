package fieldpost.engine.wording;

import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/**
 * The words of one bundle, by key. They are for what is shown or stored as text; what a side is told is a {@link Fact}.
 *
 * @param bundle such as {@code systems.platoon.rules}
 */
public record Texts(String bundle) {

    public String get(String key) {
        return texts().getString(key);
    }

    /** Empty if the bundle has none. */
    public String optional(String key) {
        return texts().containsKey(key) ? get(key) : "";
    }

    /** Fills an ICU pattern's {@code {0}}, {@code {1}} and so on, each with its argument as text. */
    public String say(String key, Object... arguments) {
        return Wording.fill(
                bundle, key, Stream.of(arguments).map(String::valueOf).toArray());
    }

    /** A key without the qualifier that tells namesakes apart: {@code unit} for {@code unit.move}. */
    public static String nameIn(String key) {
        return key.split("\\.", 2)[0];
    }

    private ResourceBundle texts() {
        return ResourceBundle.getBundle(bundle, Locale.ROOT);
    }
}
