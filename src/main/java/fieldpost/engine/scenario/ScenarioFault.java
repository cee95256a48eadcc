package fieldpost.engine.scenario;

/** A scenario that cannot be used. The message names the line and the cause. */
public final class ScenarioFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int KEPT_AT_EACH_END = 500;

    private final int line;
    private final String reason;

    public ScenarioFault(String message) {
        super(abridged(message));
        this.line = 0;
        this.reason = abridged(message);
    }

    public ScenarioFault(int line, String cause) {
        super(abridged("Line " + line + ": " + cause));
        this.line = line;
        this.reason = abridged(cause);
    }

    /** 0 if it names none. */
    public int line() {
        return line;
    }

    /** The message without its line. */
    public String reason() {
        return reason;
    }

    /** A message quotes what was typed, which may be most of the file. */
    private static String abridged(String message) {
        return message.length() <= 2 * KEPT_AT_EACH_END
                ? message
                : message.substring(0, KEPT_AT_EACH_END) + "…" + message.substring(message.length() - KEPT_AT_EACH_END);
    }
}
