package fieldpost.cli;

/** A file or argument that a command cannot work with. */
final class UnusableInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;

    UnusableInput(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
