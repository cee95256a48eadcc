package fieldpost.files.sheets;

/** A file or a cell that cannot be read. The message is for whoever sent it. */
final class SheetFault extends RuntimeException {
    SheetFault(String message) {
        super(message);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
