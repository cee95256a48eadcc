package fieldpost.fog;

/** The military symbol on a counter. */
public enum Symbol {
    INFANTRY,
    PIONEER,
    MOTORCYCLE,
    CAVALRY,
    MACHINE_GUN,
    MORTAR,
    HEADQUARTERS,
    GUN,
    ANTI_TANK,
    ARMOUR,
    ARMOURED_CAR,
    OBSERVER
}
