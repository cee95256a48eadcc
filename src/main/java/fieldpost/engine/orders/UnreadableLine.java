package fieldpost.engine.orders;

import fieldpost.engine.wording.Words;

/** Why a line cannot be read. Of several readings, the one that got farthest explains it best. */
final class UnreadableLine extends Exception {
    private static final long serialVersionUID = 1;

    private final int reached;
    private final transient Words reason;

    UnreadableLine(int reached, Words reason) {
        super(null, null, false, false);
        this.reached = reached;
        this.reason = reason;
    }

    int reached() {
        return reached;
    }

    Words reason() {
        return reason;
    }
}
