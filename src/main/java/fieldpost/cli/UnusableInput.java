package fieldpost.cli;

/** A file or argument that a command cannot work with. */
final class UnusableInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnusableInput(String reason) {
        super(reason);
    }
}
