package fieldpost.systems.platoon.rules;

/** A unit's state of mind, from best to worst. */
public enum Morale {
    STEADY,
    SUPPRESSED,
    ROUTED,
    PARALYSED,
    SURRENDERED
}
