package fieldpost.systems.platoon.rules;

/** How well a hex protects, from worst to best. */
public enum Cover {
    BILLIARD,
    OPEN,
    PARTLY_PROTECTIVE,
    PROTECTIVE;

    /** 0 in the open, 1 or 2 in cover. */
    public int shelter() {
        return switch (this) {
            case BILLIARD, OPEN -> 0;
            case PARTLY_PROTECTIVE -> 1;
            case PROTECTIVE -> 2;
        };
    }

    Cover orBetter(Cover other) {
        return compareTo(other) >= 0 ? this : other;
    }
}
