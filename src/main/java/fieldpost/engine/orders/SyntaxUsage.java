package fieldpost.engine.orders;

import java.util.StringJoiner;

/** How a statement is written, in the manner of a manual. */
public final class SyntaxUsage {

    private SyntaxUsage() {}

    /** In full: {@code artillery NAME HEX he|smoke [from TURN]}. */
    public static String of(Syntax syntax) {
        StringJoiner line = new StringJoiner(" ").add(syntax.keyword());
        for (Slot<?> slot : syntax.slots()) {
            String value = slot.alternatives().isEmpty() ? slot.placeholder() : String.join(" | ", slot.alternatives());
            String words = (slot.lead() + " " + value).strip();
            line.add(slot.required() ? words : "[" + words + "]");
        }
        return line.toString();
    }
}
