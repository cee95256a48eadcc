package fieldpost.engine.rules;

import org.jspecify.annotations.Nullable;

/**
 * A fault in a seat's orders. An error sets aside that one opsheet, instruction or request; the rest stands.
 *
 * @param message says what to change
 * @param remedy null unless adding one clause would mend it
 */
public record Finding(
        String seat,
        String rule,
        Severity severity,
        int line,
        String message,
        @Nullable Remedy remedy) {
    /** A clause to add to the block that the finding is about, such as {@code pass-through second}. */
    public record Remedy(String keyword, String value) {}

    /** The rule of text that cannot be read. */
    public static final String SYNTAX = "syntax";

    public enum Severity {
        ERROR,
        WARNING
    }

    public Finding(String seat, String rule, Severity severity, int line, String message) {
        this(seat, rule, severity, line, message, null);
    }

    public static Finding error(String seat, String rule, int line, String message) {
        return new Finding(seat, rule, Severity.ERROR, line, message);
    }

    public static Finding warning(String seat, String rule, int line, String message) {
        return new Finding(seat, rule, Severity.WARNING, line, message);
    }

    public static Finding unreadable(String seat, int line, String message) {
        return error(seat, SYNTAX, line, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
