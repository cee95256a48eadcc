package fieldpost.orders;

/** Why a line cannot be read. Of several readings, the one that got farthest explains it best. */
final class Unreadable extends Exception {
    private static final long serialVersionUID = 1;

    private final int reached;
    private final String reason;

    Unreadable(int reached, String reason) {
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
