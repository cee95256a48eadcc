package fieldpost.systems.skirmish.rules;

import fieldpost.engine.orders.Names;

/** What a shot or a round of melee does to a man. */
public enum Wound {
    NONE,
    GRAZED,
    PUSHED_BACK,
    WOUNDED,
    DISABLED,
    KILLED;

    public String words() {
        return this == NONE ? "missed" : Names.of(this).replace('-', ' ');
    }
}
