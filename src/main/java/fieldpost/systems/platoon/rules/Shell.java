package fieldpost.systems.platoon.rules;

/** What a battery fires. */
public enum Shell {
    HIGH_EXPLOSIVE,
    SMOKE,
    ILLUM
}
