package fieldpost.engine.orders;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which people and their spreadsheets write numbers, and yes and no. */
public final class TypedNumbers {
    private static final Pattern NUMBER = Pattern.compile("([-+]?)0*([0-9]{1,15})(?:[.,]([0-9]{0,15}))?");
    private static final Pattern SCIENTIFIC = Pattern.compile("[-+]?[0-9]([.,][0-9]{1,15})?[eE][-+][0-9]{1,2}");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}");

    private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,9}");

    private TypedNumbers() {}

    /** A number in its plain form: {@code 5,0} gives {@code 5}. None for {@code 1,000}, which may be 1 or 1000. */
    public static Optional<String> number(String typed) {
        String text = typed.strip().replace('−', '-').replace('–', '-');
        Matcher number = NUMBER.matcher(
                SCIENTIFIC.matcher(text).matches()
                        ? Double.toString(Double.parseDouble(text.replace(',', '.')))
                        : text);
        if (!number.matches() || mayBeThousands(number.group())) {
            return Optional.empty();
        }
        String fraction = number.group(3) == null ? "" : number.group(3).replaceFirst("0+$", "");
        return Optional.of(
                number.group(1).replace("+", "") + number.group(2) + (fraction.isEmpty() ? "" : "." + fraction));
    }

    public static boolean mayBeThousands(String typed) {
        return THOUSANDS.matcher(typed).matches();
    }

    public static Optional<Integer> whole(String typed) {
        // A large map has 40,000 heights, and nearly every number is plain.
        Optional<String> plain = WHOLE.matcher(typed).matches()
                ? Optional.of(typed)
                : number(typed).filter(WHOLE.asMatchPredicate());
        return plain.map(Integer::valueOf);
    }

    /** Spreadsheets write TRUE and FALSE in their owner's language. */
    public static Optional<Boolean> flag(String typed) {
        return switch (number(typed).orElse(Names.key(typed))) {
            case "on", "true", "yes", "y", "x", "1", "✓", "✔", "wahr", "vrai", "verdadero", "vero", "waar" ->
                Optional.of(true);
            case "off", "false", "no", "n", "0", "falsch", "faux", "falso", "onwaar" -> Optional.of(false);
            default -> Optional.empty();
        };
    }
}
