package fieldpost.engine.view;

/** The military symbol on a counter. */
public enum UnitSymbol {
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
    OBSERVER,
    TRUCK,
    HALF_TRACK
}
