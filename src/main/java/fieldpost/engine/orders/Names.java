package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.wording.Words;
import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How typed names are matched: letter case, accents, and spaces against hyphens do not matter. */
public final class Names {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
    private static final Pattern JOINS = Pattern.compile("[\\s\\h_\\p{Pd}]+");

    /** Unicode does not take these apart, as it does accents. */
    private static final Map<String, String> LIGATURES_AND_STROKES =
            Map.of("ł", "l", "ø", "o", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "ß", "ss");

    private static final Pattern JOINING_HYPHEN = Pattern.compile("(?<!anti)-");

    private static final int LETTERS_COMPARED = 60;

    private static final Map<String, String> SPELLINGS = new ConcurrentHashMap<>();

    private static final Map<String, Words> TERMS = new ConcurrentHashMap<>();

    private Names() {}

    /** The form in which names are compared: {@code La Berlière} gives {@code la-berliere}. */
    public static String key(String name) {
        String small = name.toLowerCase(Locale.ROOT).replace(' ', '-');
        if (isPlain(small) && name.strip().length() == name.length()) {
            return small;
        }
        String bare = ACCENTS.matcher(Normalizer.normalize(name.strip(), Normalizer.Form.NFD))
                .replaceAll("");
        String plain = bare.toLowerCase(Locale.ROOT).replace('’', '\'');
        for (Map.Entry<String, String> letter : LIGATURES_AND_STROKES.entrySet()) {
            plain = plain.replace(letter.getKey(), letter.getValue());
        }
        return JOINS.matcher(plain).replaceAll("-");
    }

    /** Most names need no more than small letters and hyphens. */
    private static boolean isPlain(String name) {
        for (int i = 0; i < name.length(); i++) {
            char sign = name.charAt(i);
            if (sign <= ' ' || sign > '~' || sign == '_' || name.startsWith("--", i)) {
                return false;
            }
        }
        return true;
    }

    /** A constant as files and orders spell it: {@code DUG_IN} gives {@code dug-in}. */
    public static String of(Enum<?> constant) {
        return SPELLINGS.computeIfAbsent(
                constant.name(), name -> name.toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    public static Optional<String> nearest(String typed, Collection<String> known) {
        String wanted = head(typed);
        return known.stream()
                .map(name -> Map.entry(name, edits(wanted, head(name))))
                .min(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }

    /** " Did you mean …?" if a known name is near enough to be a slip of the hand; else nothing. */
    public static Words suggestion(String typed, Collection<String> known) {
        return nearest(typed, known)
                .filter(name -> edits(head(typed), head(name)) <= Math.max(1, (name.length() + 1) / 3))
                .map(name -> say("did-you-mean", name))
                .orElse(Words.NONE);
    }

    /** {@code a}, {@code a and b}, {@code a, b and c}. */
    public static Words list(List<?> names, String conjunction) {
        return conjunction.equals("or") ? Words.or(names) : Words.and(names);
    }

    public static <T> Words list(Collection<T> things, Function<T, ?> name, String conjunction) {
        return list(things.stream().map(name).toList(), conjunction);
    }

    /** Such as "1 stand", "2 hexes" or "3 rallies". */
    public static Words count(long number, String thing) {
        String many = switch (thing) {
            case "hex" -> "hexes";
            case "rally" -> "rallies";
            default -> thing + "s";
        };
        return Words.count(number, thing, many);
    }

    /** A constant as a term of the game: {@code DUG_IN} gives "dug in". */
    public static Words term(Enum<?> constant) {
        return TERMS.computeIfAbsent(of(constant), Names::term);
    }

    /** A word of files and orders as a term of the game: {@code dug-in} gives "dug in". */
    public static Words term(String word) {
        return Words.term(
                word.indexOf('-') < 0 ? word : JOINING_HYPHEN.matcher(word).replaceAll(" "));
    }

    /** Comparing takes time by the square of the length. */
    private static String head(String name) {
        return key(name.substring(0, Math.min(name.length(), LETTERS_COMPARED)));
    }

    /** Levenshtein's distance. */
    private static int edits(String one, String other) {
        int[] row = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 1; i <= one.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= other.length(); j++) {
                int change = diagonal + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(change, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[other.length()];
    }

    public static boolean same(String one, String other) {
        return key(one).equals(key(other));
    }
}
