package fieldpost.cli;

/** A file or argument that a command cannot work with. */
final class Unusable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    Unusable(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
