package fieldpost.engine.wording;

import fieldpost.engine.map.HexMap;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import org.jspecify.annotations.Nullable;

/**
 * Something to say, in no language yet: a key of a bundle, and what fills its pattern. It names no Java class, so it can
 * be stored, and it is worded only when somebody reads it.
 */
public final class Words implements Fact {
    public static final Words NONE = verbatim("");

    private final String bundle;
    private final String key;
    private final Map<String, Object> arguments;
    private @Nullable String english;

    /**
     * @param arguments text, integers, words, and lists of these
     * @param english as it was first worded, which later patterns do not change; null if it has not been
     */
    public Words(String bundle, String key, Map<String, Object> arguments, @Nullable String english) {
        this.bundle = bundle;
        this.key = key;
        this.arguments = arguments;
        this.english = english;
    }

    /** A user's own words, such as a name or the referee's paragraph. They are the same in every language. */
    public static Words verbatim(String text) {
        return new Words("", text, Map.of(), text);
    }

    /** Of a fact that names no hex. */
    public static Words of(Fact fact) {
        return FactReader.read(fact, null);
    }

    /** The map names the fact's hexes. */
    public static Words of(Fact fact, HexMap map) {
        return FactReader.read(fact, map);
    }

    /** An English word of the game, such as "dug in". One that the glossary lacks, as a club's own, stays as it is. */
    public static Words term(String english) {
        for (int i = 0; i < english.length(); i++) {
            if (Character.isLetter(english.charAt(i))) {
                return new Words(Wording.GLOSSARY, english, Map.of(), english);
            }
        }
        return verbatim(english);
    }

    /** "a, b and c". */
    public static Words and(Collection<?> items) {
        return of(new Lists.All(List.copyOf(items)));
    }

    /** "a, b or c". */
    public static Words or(Collection<?> items) {
        return of(new Lists.Any(List.copyOf(items)));
    }

    /** "a, b, c". */
    public static Words series(Collection<?> items) {
        return of(new Lists.Series(List.copyOf(items)));
    }

    /** Such as "1 man" or "12 men", from the two terms. */
    public static Words count(long number, String one, String many) {
        return of(new Lists.Counted(Math.toIntExact(number), term(one), term(many)));
    }

    public String in(Language language) {
        if (language == Language.ENGLISH || isVerbatim()) {
            return toString();
        }
        try {
            return Wording.of(this, language);
        } catch (MissingResourceException patternHasChanged) {
            if (english == null) {
                throw patternHasChanged;
            }
            return english;
        }
    }

    public boolean isVerbatim() {
        return bundle.isEmpty();
    }

    public boolean isEmpty() {
        return isVerbatim() && key.isEmpty();
    }

    public String bundle() {
        return bundle;
    }

    public String key() {
        return key;
    }

    public Map<String, Object> arguments() {
        return arguments;
    }

    /** In English. */
    @Override
    public String toString() {
        if (english == null) {
            english = Wording.of(this, Language.ENGLISH);
        }
        return english;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Words words
                && key.equals(words.key)
                && bundle.equals(words.bundle)
                && arguments.equals(words.arguments);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + arguments.hashCode();
    }
}
