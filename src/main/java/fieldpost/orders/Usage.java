package fieldpost.orders;

import java.util.Locale;
import java.util.StringJoiner;

/** How a statement is written, in the manner of a manual. */
public final class Usage {
    private Usage() {}

    /** In full: {@code artillery NAME HEX he|smoke [from NUMBER]}. */
    public static String of(Syntax syntax) {
        StringJoiner line = new StringJoiner(" ").add(syntax.keyword());
        for (Slot<?> slot : syntax.slots()) {
            String value = slot.choices().isEmpty() ? blank(slot) : String.join(" | ", slot.choices());
            String words = (slot.lead() + " " + value).strip();
            line.add(slot.required() ? words : "[" + words + "]");
        }
        return line.toString();
    }

    private static String blank(Slot<?> slot) {
        boolean saysWhatItCounts =
                slot.kind() == Slot.Kind.NUMBER && slot.label().matches("\\p{Alpha}+");
        return saysWhatItCounts
                ? slot.label().toUpperCase(Locale.ROOT)
                : slot.kind().name();
    }
}
