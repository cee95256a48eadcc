package fieldpost.systems.skirmish.rules;

import fieldpost.engine.orders.Names;

/** A section’s morale. */
public enum SectionMorale {
    STEADY,
    SHAKEN,
    FALLING_BACK,
    ROUTED;

    public String words() {
        return Names.of(this).replace('-', ' ');
    }
}
