package fieldpost.engine.map;

import java.util.Arrays;
import java.util.Optional;

/** What covers a hex. What it costs and how it protects is each rule system's matter. */
public enum Terrain {
    BARE('_', 0),
    OPEN('.', 0),
    ORCHARD('o', 0),
    WOODS('w', 1),
    VILLAGE('v', 1),
    WATER('~', 0),
    ROUGH('r', 0),
    MOUNTAIN('m', 2),
    FORTIFICATION('f', 0);

    private final char sign;
    private final int stands;

    Terrain(char sign, int stands) {
        this.sign = sign;
        this.stands = stands;
    }

    public static Optional<Terrain> ofSign(char sign) {
        return Arrays.stream(values())
                .filter(terrain -> terrain.sign == Character.toLowerCase(sign))
                .findFirst();
    }

    public char sign() {
        return sign;
    }

    /** How many contours it rises above the ground, in the way of sight. */
    public int stands() {
        return stands;
    }
}
