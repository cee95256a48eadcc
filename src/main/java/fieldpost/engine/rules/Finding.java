package fieldpost.engine.rules;

/**
 * A fault in a seat's orders. An error sets aside that one opsheet, instruction or request; the rest stands.
 *
 * @param message says what to change
 */
public record Finding(String seat, String rule, Severity severity, int line, String message) {
    /** The rule of text that cannot be read. */
    public static final String SYNTAX = "syntax";

    public enum Severity {
        ERROR,
        WARNING
    }

    public static Finding unreadable(String seat, int line, String message) {
        return new Finding(seat, SYNTAX, Severity.ERROR, line, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
