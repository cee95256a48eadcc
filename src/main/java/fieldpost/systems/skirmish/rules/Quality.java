package fieldpost.systems.skirmish.rules;

/** The four classes of troops. */
public enum Quality {
    RECRUIT,
    TRAINED,
    REGULAR,
    VETERAN
}
