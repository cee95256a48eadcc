package fieldpost.systems.platoon.rules.orders;

import fieldpost.engine.orders.Names;

/** When a unit opens fire by itself. */
public record FirePolicy(When when, int hexes) {
    public static final FirePolicy FREE = new FirePolicy(When.FREE, 0);

    public enum When {
        FREE,
        RETURN,
        HOLD,
        WITHIN
    }

    public boolean allows(int range, boolean firedOn) {
        return switch (when) {
            case FREE -> true;
            case RETURN -> firedOn;
            case HOLD -> false;
            case WITHIN -> range <= hexes;
        };
    }

    public String words() {
        return when == When.WITHIN ? "fire within " + hexes : "fire " + Names.of(when);
    }
}
