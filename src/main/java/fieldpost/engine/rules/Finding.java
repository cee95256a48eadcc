package fieldpost.engine.rules;

import fieldpost.engine.wording.Words;
import org.jspecify.annotations.Nullable;

/**
 * A fault in a seat's orders. An error sets aside that one opsheet, instruction or request; the rest stands.
 *
 * @param message says what to change
 * @param quote the line as it was typed, in a report; else empty
 * @param remedy null unless adding one clause would mend it
 */
public record Finding(
        String seat,
        String rule,
        Severity severity,
        int line,
        Words message,
        @Nullable Remedy remedy,
        String quote) {
    /** A clause to add to the block that the finding is about, such as {@code pass-through second}. */
    public record Remedy(String keyword, String value) {}

    /** The rule of text that cannot be read. */
    public static final String SYNTAX = "syntax";

    public enum Severity {
        ERROR,
        WARNING
    }

    public Finding(String seat, String rule, Severity severity, int line, Words message) {
        this(seat, rule, severity, line, message, null);
    }

    public Finding(String seat, String rule, Severity severity, int line, Words message, @Nullable Remedy remedy) {
        this(seat, rule, severity, line, message, remedy, "");
    }

    public Finding quoting(String typed) {
        return new Finding(seat, rule, severity, line, message, remedy, typed);
    }

    public static Finding error(String seat, String rule, int line, Words message) {
        return new Finding(seat, rule, Severity.ERROR, line, message);
    }

    public static Finding warning(String seat, String rule, int line, Words message) {
        return new Finding(seat, rule, Severity.WARNING, line, message);
    }

    public static Finding unreadable(String seat, int line, Words message) {
        return error(seat, SYNTAX, line, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
