package fieldpost.engine;

/** A scenario that cannot be used. The message names the line and the cause. */
public final class ScenarioFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ScenarioFault(String message) {
        super(message);
    }

    public ScenarioFault(int line, String cause) {
        this("Line " + line + ": " + cause);
    }
}
