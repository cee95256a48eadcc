package fieldpost.engine.orders;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;

/** How a statement is written, in the manner of a manual. */
public final class SyntaxUsage {
    /** For these the last word of the slot's label says more. */
    private static final Set<Slot.Kind> VAGUE = EnumSet.of(Slot.Kind.NUMBER, Slot.Kind.ASSET);

    private SyntaxUsage() {}

    /** In full: {@code artillery NAME HEX he|smoke [from TURN]}. */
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
        String noun = slot.label().substring(slot.label().lastIndexOf(' ') + 1);
        return VAGUE.contains(slot.kind()) && noun.matches("\\p{Alpha}+")
                ? noun.toUpperCase(Locale.ROOT)
                : slot.kind().name();
    }
}
