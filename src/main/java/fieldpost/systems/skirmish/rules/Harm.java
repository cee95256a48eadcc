package fieldpost.systems.skirmish.rules;

import fieldpost.orders.Names;

/** What a shot or a round of melee does to a man. */
public enum Harm {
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
