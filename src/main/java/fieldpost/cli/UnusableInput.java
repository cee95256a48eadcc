package fieldpost.cli;

/** A file or argument that a command cannot work with. */
final class UnusableInput extends RuntimeException {
    UnusableInput(String reason) {
        super(reason);
    }
}
