package fieldpost.systems.platoon.rules;

/** A unit's posture. Being dug in is a kind of fire mode. */
public enum UnitMode {
    MOVE,
    FIRE,
    DUG_IN
}
