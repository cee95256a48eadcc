package fieldpost.engine.orders;

/** Why a line cannot be read. Of several readings, the one that got farthest explains it best. */
final class UnreadableLine extends Exception {
    private static final long serialVersionUID = 1;

    private final int reached;
    private final String reason;

    UnreadableLine(int reached, String reason) {
        super(reason, null, false, false);
        this.reached = reached;
        this.reason = reason;
    }

    int reached() {
        return reached;
    }

    String reason() {
        return reason;
    }
}
