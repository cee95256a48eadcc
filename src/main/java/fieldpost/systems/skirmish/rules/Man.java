package fieldpost.systems.skirmish.rules;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.StrengthUnit;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One figure.
 *
 * @param number from 1, who is the section’s commander
 * @param jams how many of his shots running have jammed
 * @param drawn whether he has his sidearm in hand
 */
public record Man(int number, Hex hex, Health health, int jams, boolean drawn) {
    public static final StrengthUnit MEN = StrengthUnit.of("man", "men");

    /** The jams running that make a weapon useless. */
    public static final int USELESS = 2;

    public enum Health {
        FIT,
        WOUNDED,
        DISABLED,
        KILLED
    }

    public static List<Man> fit(int men, Hex hex) {
        return IntStream.rangeClosed(1, men)
                .mapToObj(number -> new Man(number, hex, Health.FIT, 0, false))
                .toList();
    }

    public boolean stands() {
        return health == Health.FIT || health == Health.WOUNDED;
    }

    public int actions() {
        return switch (health) {
            case FIT -> 2;
            case WOUNDED -> 1;
            case DISABLED, KILLED -> 0;
        };
    }

    public boolean isDisarmed() {
        return jams >= USELESS;
    }

    public Man at(Hex other) {
        return new Man(number, other, health, jams, drawn);
    }

    public Man withJams(int running) {
        return new Man(number, hex, health, running, drawn);
    }

    public Man withOtherWeapon() {
        return new Man(number, hex, health, jams, !drawn);
    }

    /** A second wound disables. */
    public Wound feels(Wound harm) {
        return harm == Wound.WOUNDED && health == Health.WOUNDED ? Wound.DISABLED : harm;
    }

    public Man suffering(Wound harm) {
        Health after = switch (feels(harm)) {
            case NONE, GRAZED, PUSHED_BACK -> health;
            case WOUNDED -> Health.WOUNDED;
            case DISABLED -> Health.DISABLED;
            case KILLED -> Health.KILLED;
        };
        return new Man(number, hex, after, jams, drawn);
    }
}
