package fieldpost.engine;

/** A scenario that cannot be used. The message names the line and the cause. */
public final class ScenarioFault extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int KEPT_AT_EACH_END = 500;

    public ScenarioFault(String message) {
        super(abridged(message));
    }

    public ScenarioFault(int line, String cause) {
        this("Line " + line + ": " + cause);
    }

    /** A message quotes what was typed, which may be most of the file. */
    private static String abridged(String message) {
        return message.length() <= 2 * KEPT_AT_EACH_END
                ? message
                : message.substring(0, KEPT_AT_EACH_END) + "…" + message.substring(message.length() - KEPT_AT_EACH_END);
    }
}
