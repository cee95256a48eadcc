package fieldpost.systems.skirmish.rules;

import fieldpost.orders.Names;

/** A section’s morale. */
public enum Nerve {
    STEADY,
    SHAKEN,
    FALLING_BACK,
    ROUTED;

    public String words() {
        return Names.of(this).replace('-', ' ');
    }
}
